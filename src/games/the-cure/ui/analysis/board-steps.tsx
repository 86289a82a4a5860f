// The steps that put pawns and dice on the board.
import { useState, type ReactNode } from 'react';
import { Button, Choice, DiseaseShape, REPEATS } from '../../../../ui';
import { Form, SeatChoice } from '../../../../ui/setup';
import { COLORS, REGIONS, samplesOf, total, type Color, type View } from '../../rules';
import { Coast } from '../play-area/Coast';
import styles from './analysis.module.css';
import { useSetup } from './context';
import { addDice, addSample, diceIn, removeSample, type OpenPlace } from './edits';

export function Pawns() {
  const { setup, t, words, nameOf, tokenOf, edit } = useSetup();
  const { players } = setup.position;
  const [chosen, choose] = useState(0);
  const seat = chosen % players.length;
  const label = t('the-cure/analysis:ask.pawn', { name: nameOf(seat) });
  return (
    <Form>
      <SeatChoice label={label} value={seat} onChange={choose} />
      <div className={styles.places}>
        {REGIONS.map((region) => (
          <Button
            key={region}
            variant="bare"
            className={styles.place}
            selected={players[seat].region === region}
            {...REPEATS}
            onPress={() => {
              edit((position) => (position.players[seat].region = region));
              choose(seat + 1);
            }}
          >
            <Coast region={region} />
            <strong>
              {region} {words.place(region)}
            </strong>
            <span className={styles.pawns}>
              {players.map(
                (player, pawn) =>
                  player.region === region && <span key={pawn}>{tokenOf(pawn, 26)}</span>,
              )}
            </span>
          </Button>
        ))}
      </div>
    </Form>
  );
}

/** Whether a tap adds a die or takes one away, and the control that chooses. */
function useDirection(label: string, help?: string) {
  const { t } = useSetup();
  const [by, setBy] = useState(1);
  const options = [
    { value: 1, label: t('the-cure/analysis:add') },
    { value: -1, label: t('the-cure/analysis:remove') },
  ];
  const choice = <Choice label={label} help={help} options={options} value={by} onChange={setBy} />;
  return [by, choice] as const;
}

interface TrayProps {
  name: string;
  /** Drawn before the name. */
  picture?: ReactNode;
  countOf(color: Color): number;
  onPick(color: Color): void;
}

/** A place or a player, with a button for each color of dice. */
function Tray({ name, picture, countOf, onPick }: TrayProps) {
  const { words } = useSetup();
  return (
    <div className={styles.place} role="group" aria-label={name}>
      <strong>
        {picture}
        {name}
      </strong>
      <div className={styles.dice}>
        {COLORS.map((color) => (
          <button
            key={color}
            type="button"
            data-color={color}
            data-empty={countOf(color) === 0 || undefined}
            aria-label={words.say('board.dice', { color, count: countOf(color) })}
            {...REPEATS}
            onClick={() => onPick(color)}
          >
            <DiseaseShape color={color} hollow={countOf(color) === 0} />
            {countOf(color)}
          </button>
        ))}
      </div>
    </div>
  );
}

export function Dice() {
  const { setup, view, t, words, edit } = useSetup();
  // The bag's count is a check that no die was forgotten. A blank keeps its line's room.
  const bag = view && t('the-cure/analysis:inBag', { count: total((view as View).bag) });
  const [by, direction] = useDirection(t('the-cure/analysis:ask.dice'), bag ?? '\u00a0');
  const places: OpenPlace[] = [...REGIONS, 'center', 'cdc'];
  return (
    <Form>
      {direction}
      <div className={styles.places}>
        {places.map((place) => (
          <Tray
            key={place}
            name={
              typeof place === 'number'
                ? `${place} ${words.place(place)}`
                : t(`board.${place}.title`)
            }
            countOf={(color) => diceIn(setup.position, place)[color]}
            onPick={(color) => edit((position) => addDice(position, place, color, by))}
          />
        ))}
      </div>
    </Form>
  );
}

export function Samples() {
  const { setup, t, nameOf, tokenOf, edit } = useSetup();
  const { players } = setup.position;
  const [by, direction] = useDirection(t('the-cure/analysis:ask.samples'));
  const [lender, setLender] = useState<number | null>(null);
  const locked = players.flatMap(({ samples }) => samples.map(({ lockedBy }) => lockedBy));
  const lenders = [
    { value: null, label: t('the-cure/analysis:holder') },
    ...players.map((_, seat) => ({
      value: seat,
      label: `${nameOf(seat)} (${locked.filter((each) => each === seat).length})`,
    })),
  ];
  return (
    <Form>
      {direction}
      <div className={styles.holders}>
        {players.map((player, seat) => (
          <Tray
            key={seat}
            name={nameOf(seat)}
            picture={tokenOf(seat, 20)}
            countOf={(color) => samplesOf(player, color)}
            onPick={(color) =>
              edit((position) => {
                const lockedBy = lender !== null && players[lender] ? lender : seat;
                (by > 0 ? addSample : removeSample)(position, seat, color, lockedBy);
              })
            }
          />
        ))}
      </div>
      <Choice
        label={t('the-cure/analysis:lockedBy')}
        help={t('the-cure/analysis:lockedHelp')}
        options={lenders}
        value={lender}
        onChange={setLender}
      />
    </Form>
  );
}
