import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { GameUi, TableChoices } from '../../ui';
import { lastTable, rememberTable } from './last-table';
import { PaceFields } from './PaceFields';
import { PlayersField, SettingFields } from './SettingFields';
import { AWAY_LIMIT, settingsOf } from './settings';

/** The size and settings of a new table, and the fields in which they are chosen. */
export function useTableChoices(
  game: GameUi,
  { settings = settingsOf(game), mayBeSlow = false } = {},
) {
  const { t } = useTranslation();
  const [choices, onChange] = useState<TableChoices>(() => ({
    ...Object.fromEntries(settings.map((setting) => [setting.key, setting.default])),
    players: game.seats.min,
    ...lastTable(game),
  }));

  /** Remembers the choices, and gives them as the lobby API takes them. */
  function commit() {
    rememberTable(game, choices);
    const { players: numPlayers, ...setupData } = choices;
    return { numPlayers, setupData };
  }

  const others = settings.filter(({ key }) => !mayBeSlow || key !== AWAY_LIMIT.key);
  const fields = (
    <>
      {mayBeSlow && <PaceFields {...{ game, choices, onChange }} />}
      <PlayersField {...{ game, choices, onChange }} help={t('newTable.playersHelp')} />
      <SettingFields {...{ game, choices, onChange }} settings={others} />
    </>
  );
  return { commit, fields };
}
