import { useState, type ReactNode } from 'react';
import { Button, Choice, Dialog, spotlit, toggled } from '../../../../ui';
import type { Seat } from '../../../core';
import {
  colorsIn,
  eventBoughtBy,
  isEventMove,
  REGIONS,
  type ByColor,
  type Color,
  type Move,
  type Place,
  type Region,
} from '../../rules';
import { InfectionDie } from '../art/Dice';
import { whyNotWorthBuying } from '../logic/purchases';
import { destinationOf } from '../logic/spotlight';
import { useBoard } from '../context';
import styles from './Dialogs.module.css';

export interface FormProps {
  title: string;
  effect: string;
  confirm: string;
  /** Comes after the form's own fields: an event's payment. */
  extra?: ReactNode;
}

interface MoveDialogProps extends FormProps {
  /** `null` while the player has yet to choose. */
  move: Move | null;
  children?: ReactNode;
}

/** A dialog that builds one move, and plays it once the rules allow it. */
export function MoveDialog({ title, effect, confirm, extra, move, children }: MoveDialogProps) {
  const { view, control, dispatch, explain, say } = useBoard();
  const close = () => dispatch({ type: 'close' });
  const submit = move ? control(move) : { whyNot: say('errand.chooseFirst') };
  const whyNotSold =
    move && isEventMove(move) ? explain(whyNotWorthBuying(view, eventBoughtBy(move))) : null;
  return (
    <Dialog
      title={title}
      onClose={close}
      footer={
        <>
          <Button variant="quiet" onPress={close}>
            {say('errand.cancel')}
          </Button>
          <Button variant="primary" {...submit} whyNot={submit.whyNot ?? whyNotSold}>
            {confirm}
          </Button>
        </>
      }
    >
      <div className={styles.form}>
        <p>{effect}</p>
        {children}
        {extra}
      </div>
    </Dialog>
  );
}

/** One infection die among those on offer. */
export interface Token<At> {
  id: string;
  at: At;
  color: Color;
}

export const tokensOf = <At extends Place | 'samples'>(
  at: At,
  dice: ByColor<number>,
): Token<At>[] =>
  colorsIn(dice).flatMap((color) =>
    Array.from({ length: dice[color] }, (_, nth) => ({ id: `${at} ${color} ${nth}`, at, color })),
  );

export interface Picking<At> {
  tokens: Token<At>[];
  chosen: Token<At>[];
  toggle(id: string): void;
}

/** Up to `most` of `tokens`. One more pushes out the oldest, and one that leaves play drops out. */
export function usePicking<At>(
  tokens: Token<At>[],
  most: number,
  initial: string[] = [],
): Picking<At> {
  const [ids, setIds] = useState(initial);
  return {
    tokens,
    chosen: tokens.filter(({ id }) => ids.includes(id)),
    toggle: (id) => setIds(toggled(ids, id).slice(-most)),
  };
}

export function DicePicker<At>({
  label,
  picking,
  at,
  wanted = [],
}: {
  label: string;
  picking: Picking<At>;
  at?: At;
  /** The dice that a lesson asks for. */
  wanted?: Token<At>[];
}) {
  const { say } = useBoard();
  const tokens = picking.tokens.filter((token) => at === undefined || token.at === at);
  return (
    <div className={styles.picker} role="group" aria-label={label}>
      <b>{label}</b>
      <div>
        {tokens.map((token) => (
          <Button
            key={token.id}
            variant="bare"
            className={styles.token}
            aria-label={say('errand.die', token)}
            selected={picking.chosen.includes(token)}
            {...spotlit(wanted.includes(token) && !picking.chosen.includes(token))}
            onPress={() => picking.toggle(token.id)}
          >
            <InfectionDie color={token.color} />
          </Button>
        ))}
        {tokens.length === 0 && say('errand.noDice')}
      </div>
    </div>
  );
}

interface ChoiceOf<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

export function SeatChoice(props: ChoiceOf<Seat>) {
  const { seats } = useBoard();
  return <Choice {...props} options={seats.map(({ name }, value) => ({ value, label: name }))} />;
}

export function RegionChoice({
  label,
  value,
  onChange,
  pawn,
}: ChoiceOf<Region | null> & { pawn: Seat }) {
  const { view, spotlight, say, words } = useBoard();
  return (
    <div className={styles.regions} role="group" aria-label={label}>
      <b>{label}</b>
      {[...REGIONS.slice(0, 3), ...REGIONS.slice(3).reverse()].map((region) => (
        <Button
          key={region}
          selected={region === value}
          {...spotlit(region !== value && region === destinationOf(spotlight))}
          whyNot={
            view.players[pawn].region === region
              ? say('refusal.alreadyThere', { pawn, region })
              : null
          }
          onPress={() => onChange(region)}
        >
          {words.place(region)}
        </Button>
      ))}
    </div>
  );
}
