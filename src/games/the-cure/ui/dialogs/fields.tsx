// The picker's controls: one for each kind of input.
import type { ComponentType, ReactNode } from 'react';
import { Button, Choice, spotlit } from '../../../../ui';
import { percent } from '../../../../ui/team/chance';
import {
  priceOf,
  readyDice,
  REGIONS,
  usefulFaces,
  whyPawnStays,
  type InputKind,
  type InputValues,
} from '../../rules';
import { FaceTile, InfectionDie } from '../art/Dice';
import { useBoard } from '../context';
import { adviceOnBiohazard } from '../logic/coach';
import {
  cureDieOf,
  placesFor,
  toggleToken,
  tokensFor,
  tokensNamed,
  turnDie,
  withValues,
  type Picks,
  type TokenKind,
} from '../logic/picker';
import { rescueChance } from '../logic/purchases';
import styles from './Dialogs.module.css';

interface FieldProps {
  picks: Picks;
  onChange(picks: Picks): void;
  /** The arguments that a lesson asks for. */
  wanted: Partial<InputValues>;
}

function Row({ label, seat, children }: { label: string; seat?: number; children: ReactNode }) {
  return (
    <div className={styles.picker} role="group" aria-label={label} data-seat={seat}>
      <b>{label}</b>
      <div>{children}</div>
    </div>
  );
}

function SeatField({
  kind,
  picks,
  onChange,
}: FieldProps & { kind: 'pawn' | 'sender' | 'receiver' }) {
  const { seats, say } = useBoard();
  return (
    <Choice
      label={say(`dialog.${kind}`)}
      value={picks.values[kind]!}
      options={seats.map(({ name }, value) => ({ value, label: name }))}
      onChange={(seat) => onChange(withValues(picks, { [kind]: seat }))}
    />
  );
}

/** As they lie on the board: clockwise, in two rows. */
const RING = [...REGIONS.slice(0, 3), ...REGIONS.slice(3).reverse()];

function DestinationField({ picks, onChange, wanted }: FieldProps) {
  const { view, say, words } = useBoard();
  const { pawn, destination } = picks.values;
  const label = say('dialog.destination');
  return (
    <div className={styles.regions} role="group" aria-label={label}>
      <b>{label}</b>
      {RING.map((region) => {
        const refusal = whyPawnStays(view, pawn!, region);
        return (
          <Button
            key={region}
            selected={region === destination}
            {...spotlit(region !== destination && region === wanted.destination)}
            whyNot={refusal && words.refusal(refusal)}
            onPress={() => onChange(withValues(picks, { destination: region }))}
          >
            {words.place(region)}
          </Button>
        );
      })}
    </div>
  );
}

/** A row of infection dice for each place. Without a `label`, a row is called after its place. */
function TokenField({
  kind,
  label,
  picks,
  onChange,
  wanted,
}: FieldProps & { kind: TokenKind; label?: string }) {
  const { view, say } = useBoard();
  const picked = picks.tokens[kind] ?? [];
  const lit = tokensNamed(view, picks, kind, wanted);
  return placesFor(view, kind).map((place) => {
    const tokens = tokensFor(view, picks, kind).filter(({ at }) => at === place);
    return (
      <Row key={place} label={label ?? say('dialog.from', { place })}>
        {tokens.map(({ id, color }) => (
          <Button
            key={id}
            variant="bare"
            className={styles.token}
            aria-label={say('dialog.die', { color })}
            selected={picked.includes(id)}
            {...spotlit(lit.includes(id) && !picked.includes(id))}
            onPress={() => onChange(toggleToken(picks, kind, id))}
          >
            <InfectionDie color={color} />
          </Button>
        ))}
        {tokens.length === 0 && say('dialog.noDice')}
      </Row>
    );
  });
}

function SamplesField(props: FieldProps) {
  const { say } = useBoard();
  return <TokenField {...props} kind="samples" label={say('dialog.samples')} />;
}

/** A lesson's payment is picked from the start, so nothing points at it. */
function PaymentField(props: FieldProps) {
  const { say } = useBoard();
  const label = say('dialog.pay', { count: priceOf(props.picks) });
  return <TokenField {...props} kind="payment" label={label} wanted={{}} />;
}

function FacesField({ picks, onChange, wanted }: FieldProps) {
  const { view, say, words } = useBoard();
  if (readyDice(view).length === 0) return <p>{say('dialog.noUnspentDice')}</p>;
  return readyDice(view).map((die) => {
    const faceIn = (values: FieldProps['wanted']) =>
      values.faces?.find((to) => to.die === die)?.face;
    const showing = faceIn(picks.values) ?? view.dice[die].face;
    const label = say('board.dock.die', { number: die + 1, face: view.dice[die].face });
    return (
      <Row key={die} label={label} seat={view.current}>
        {usefulFaces(view).map((face) => (
          <Button
            key={face}
            variant="bare"
            className={styles.token}
            aria-label={words.face(face)}
            tip={words.face(face)}
            selected={face === showing}
            {...spotlit(face !== showing && face === faceIn(wanted))}
            onPress={() => onChange(turnDie(view, picks, { die, face }))}
          >
            <FaceTile face={face} />
          </Button>
        ))}
      </Row>
    );
  });
}

function CureDieField({ picks, onChange }: FieldProps) {
  const { view, say } = useBoard();
  // The roll may be settled by someone else while the dialog is open.
  if (view.step !== 'failedCure') return null;
  const { color, rolls } = view.cureRoll!;
  const chosen = cureDieOf(view, picks);
  return (
    <>
      <Row label={say('dialog.rollAgain')}>
        {rolls.map((pips, index) => (
          <Button
            key={index}
            variant="bare"
            className={styles.token}
            aria-label={String(pips)}
            selected={index === chosen}
            onPress={() => onChange(withValues(picks, { cureDie: index }))}
          >
            <InfectionDie color={color} pips={pips} />
          </Button>
        ))}
      </Row>
      <p>{say('dialog.rescue', { chance: percent(rescueChance(view, chosen)) })}</p>
    </>
  );
}

/** A biohazard needs no choosing, so its field says what is at stake. */
function ThreatField() {
  const { view, phrase } = useBoard();
  return view.step === 'biohazard' && <p>{phrase(adviceOnBiohazard(view)).why}</p>;
}

/** In the order in which they are shown. The compiler asks for each new kind. */
export const FIELDS: Record<InputKind, ComponentType<FieldProps> | null> = {
  // The dock chooses these two, and `source` chooses a die's `color` with its place.
  die: null,
  dice: null,
  color: null,
  pawn: (props) => <SeatField {...props} kind="pawn" />,
  destination: DestinationField,
  source: (props) => <TokenField {...props} kind="source" />,
  centerDice: (props) => <TokenField {...props} kind="centerDice" />,
  regionDice: (props) => <TokenField {...props} kind="regionDice" />,
  sender: (props) => <SeatField {...props} kind="sender" />,
  samples: SamplesField,
  receiver: (props) => <SeatField {...props} kind="receiver" />,
  faces: FacesField,
  cureDie: CureDieField,
  threat: ThreatField,
  payment: PaymentField,
};
