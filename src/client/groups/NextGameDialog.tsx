import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { GroupInfo, NextGame } from '../../group-protocol';
import { SLOW_MINUTES } from '../../slow-protocol';
import { Button, Choice, toggled, type GameUi, type TableChoices } from '../../ui';
import { findGameUi, GAME_UIS } from '../games';
import { PaceFields } from '../parts/PaceFields';
import { PlayersField, SettingFields } from '../parts/SettingFields';
import { AWAY_LIMIT, offeredOptions, settingsOf, titleOf } from '../parts/settings';
import { FormDialog } from './FormDialog';
import styles from './groups.module.css';

interface NextGameDialogProps {
  group: GroupInfo;
  onOpen(next: NextGame): Promise<void>;
  onClose(): void;
}

/** Those of `known` that the game offers, and its defaults for the rest. */
const choicesFor = (
  game: GameUi,
  players: number,
  known: Record<string, unknown>,
): TableChoices => ({
  ...Object.fromEntries(settingsOf(game).map((setting) => [setting.key, setting.default])),
  ...(known.slow === true && {
    ...game.slow?.options,
    slow: true,
    awayMinutes: Number(known.awayMinutes ?? SLOW_MINUTES),
  }),
  ...offeredOptions(game, known),
  players,
});

export function NextGameDialog({
  group: { next, members, you },
  onOpen,
  onClose,
}: NextGameDialogProps) {
  const { t } = useTranslation('groups');
  const [game, setGame] = useState(findGameUi(next.game)!);
  const [choices, onChange] = useState(() => choicesFor(game, next.numPlayers, next.setupData));
  // Until one is chosen, a member who joins while the dialog is open gets a seat too.
  const [chosen = next.players, setChosen] = useState<string[]>();
  const players = chosen.filter((id) => members.some((member) => member.id === id));
  const others = members.filter(({ id }) => id !== you);
  const { players: numPlayers, ...setupData } = choices;

  function changeGame(other: GameUi) {
    const fitting = choicesFor(other, Math.min(numPlayers, other.seats.max), choices);
    while (fitting.players > other.seats.min && other.conflictIn?.(fitting)) fitting.players--;
    setGame(other);
    onChange(fitting);
  }

  return (
    <FormDialog
      size="lg"
      title={t('next.title')}
      submit={t('client:newTable.submit')}
      whyNot={players.length > numPlayers ? t('next.tooMany', { seats: numPlayers }) : null}
      onSubmit={() => onOpen({ game: game.name, numPlayers, setupData, players })}
      onClose={onClose}
    >
      <Choice
        label={t('client:quick.game')}
        options={GAME_UIS.map((value) => ({ value, label: titleOf(t, value.name) }))}
        value={game}
        onChange={changeGame}
      />
      {others.length > 0 && (
        <fieldset className={styles.who}>
          <legend>{t('next.who')}</legend>
          {others.map(({ id, name }) => (
            <Button
              key={id}
              size="sm"
              selected={players.includes(id)}
              onPress={() => setChosen(toggled(players, id))}
            >
              {name}
            </Button>
          ))}
        </fieldset>
      )}
      <PaceFields {...{ game, choices, onChange }} />
      <PlayersField {...{ game, choices, onChange }} help={t('client:newTable.playersHelp')} />
      <SettingFields
        key={game.name}
        {...{ game, choices, onChange }}
        settings={settingsOf(game).filter(({ key }) => key !== AWAY_LIMIT.key)}
      />
    </FormDialog>
  );
}
