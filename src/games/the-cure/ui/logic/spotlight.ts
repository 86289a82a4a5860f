import { isMove } from '../../../../ui/is-move';
import type { Seat } from '../../../core';
import { readyDice, type Move, type View } from '../../rules';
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
