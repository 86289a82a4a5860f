// The current player's dice, and the roll of an infection die.
import type { Random } from '../../search';
import { noteTwo, SAME_DIE } from './plan';
import { At, Count, currentRole, Pending, type Position } from './position';
import * as T from './tables';

export const ready = (position: Position, face: number) => position[At.Ready + face];

export const treatsReady = (position: Position) =>
  position[At.TreatsLeft] +
  ready(position, T.TREAT) +
  ready(position, T.SAIL_TREAT) +
  ready(position, T.FLY_TREAT) +
  2 * ready(position, T.TREAT2) +
  3 * ready(position, T.TREAT3);
export const samplesReady = (position: Position) =>
  ready(position, T.SAMPLE) + ready(position, T.SAIL_SAMPLE);
export const sailsReady = (position: Position) =>
  ready(position, T.SAIL) + ready(position, T.SAIL_TREAT) + ready(position, T.SAIL_SAMPLE);
export const flightsReady = (position: Position) =>
  ready(position, T.FLY) + ready(position, T.FLY_TREAT) + ready(position, T.HELICOPTER);

export const canTravel = (position: Position) => flightsReady(position) + sailsReady(position) > 0;

export function diceReady(position: Position): number {
  // Most positions that are rated have given up their dice.
  if (position[At.Pending] > Pending.Reroll) return 0;
  let sum = 0;
  for (let at = At.Ready, end = At.Events; at < end; at++) sum += position[at];
  return sum;
}

/** Notes an action and the die that it spends. Its other inputs are the caller's to note. */
export function spendDie(position: Position, move: number, face: number): void {
  noteTwo(position, move, face);
  if (face === SAME_DIE) {
    position[At.TreatsLeft]--;
  } else {
    position[At.Ready + face]--;
    position[At.TreatsLeft] = T.USES_OF[face] - 1;
  }
}

/** Throws player dice, and returns how many came up as biohazards. */
export function throwDice(position: Position, count: number, random: Random): number {
  let biohazards = 0;
  for (let die = 0; die < count; die++) {
    const face = T.ROLE_FACE[Count.Sides * currentRole(position) + random.below(Count.Sides)];
    if (face === T.BIOHAZARD) biohazards++;
    else position[At.Ready + face]++;
  }
  return biohazards;
}

export const rollPips = (color: number, random: Random) =>
  T.PIPS[Count.Sides * color + random.below(Count.Sides)];
