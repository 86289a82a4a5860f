import { klona } from 'klona/json';
import { useState } from 'react';
import type { GameUi, TableChoices } from '../../ui';
import {
  Form,
  SeatChoice,
  Toggles,
  useEditing,
  type AnalysisUi,
  type AnySetup,
} from '../../ui/setup';
import { PlayersField, SettingFields } from '../parts/SettingFields';
import { settingsOf } from '../parts/settings';

interface TableStepProps {
  game: GameUi;
  ui: AnalysisUi;
  onChange(setup: AnySetup): void;
}

/** The step that every game has: the players, their roles and the options. */
export function TableStep({ game, ui, onChange }: TableStepProps) {
  const { setup, t } = useEditing();
  const { players } = setup.position;
  const [chosen, choose] = useState(0);
  const seat = chosen % players.length;

  const settings = settingsOf(game).filter(({ key, isAddOn }) => isAddOn || key in setup.rules);
  const choices: TableChoices = {
    ...Object.fromEntries(settings.map((setting) => [setting.key, setting.default])),
    ...setup.rules,
    players: players.length,
  };
  const fields = {
    game,
    choices,
    onChange: (next: TableChoices) => onChange(ui.withTable(setup, next)),
  };

  /** A seat that had this role gets the other in exchange. */
  function assign(role: string) {
    const next = klona(setup);
    const holder = next.position.players.find((player) => player.role === role);
    if (holder) holder.role = players[seat].role;
    next.position.players[seat].role = role;
    onChange(ui.withTable(next, choices));
    choose((seat + 1) % players.length);
  }

  return (
    <Form>
      <PlayersField {...fields} />
      <SeatChoice label={t('analysis:table.seats')} value={seat} onChange={choose} />
      <Toggles
        label={t('analysis:table.role', { number: seat + 1 })}
        items={ui.rolesOf(setup)}
        chosen={[players[seat].role]}
        render={(role) => (
          <>
            <game.RoleSymbol role={role} size={16} />
            {t(`role.${role}.name`)}
          </>
        )}
        onToggle={assign}
      />
      <SettingFields settings={settings} {...fields} />
    </Form>
  );
}
