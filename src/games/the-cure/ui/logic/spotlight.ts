import { isMove } from '../../../../ui/is-move';
import type { Seat } from '../../../core';
import { readyDice, type Color, type Move, type View } from '../../rules';
import { offerFor, type Intent } from './intents';

/** Whether a click on the board could make `wanted`, if it spent that move's own die. */
export function leadsTo(view: View, seat: Seat, intent: Intent, wanted: Move): boolean {
  if (!('die' in wanted) || wanted.die === undefined) return false;
  return isMove(wanted, offerFor(view, seat, [wanted.die], intent).move);
}

/** The dice to pick up or put down before the roll button makes `wanted`. */
export function diceToToggle(view: View, picked: number[], wanted?: Move): number[] {
  if (wanted?.name !== 'reroll') return [];
  const ready = readyDice(view);
  if (picked.length === 0 && wanted.dice.length === ready.length) return [];
  return ready.filter((die) => picked.includes(die) !== wanted.dice.includes(die));
}

/** Where a move that names a pawn takes it. */
export const destinationOf = (move?: Move) => (move && 'pawn' in move ? move.to : undefined);

/** The first of `tokens` that match the infection dice that `move` names, other than its payment. */
export function tokensNamed<Token extends { at: unknown; color: Color }>(
  tokens: Token[],
  move?: Move,
): Token[] {
  const found: Token[] = [];
  const find = (color: Color, isAt: (at: unknown) => boolean = () => true) => {
    const token = tokens.find(
      (each) => each.color === color && isAt(each.at) && !found.includes(each),
    );
    if (token) found.push(token);
  };
  if (move && 'colors' in move) for (const color of move.colors) find(color);
  if (move?.name === 'cross')
    find(move.color, (at) => (at === 'center') === (move.from === 'center'));
  if (move?.name === 'remoteTreatment')
    for (const { region, color } of move.dice) find(color, (at) => at === region);
  return found;
}
