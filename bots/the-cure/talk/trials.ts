// Plays on from a view by the real rules, for the steps that the model has no position for.
import { klona } from 'klona/json';
import { silentEffects, type Seat } from '../../../src/games/core';
import { theCure } from '../../../src/games/the-cure';
import {
  apply,
  sum,
  type Move,
  type State,
  type TheCure,
  type View,
} from '../../../src/games/the-cure/rules';
import { mixSeeds, Random, type Evaluator } from '../../search';
import { seededChance } from '../../search/seeded-chance';
import type { Adviser } from '../../team/adviser';
import type { Thinking } from '../../types';
import { positionOf } from '../model/from-view';
import type { Position } from '../model/position';
import { unplannedMove } from '../policy/unplanned';
import { bestPlan } from './team-moves';

const TRIALS = 24;
const FEWEST_TRIALS = 8;

/** A game that looks like `view`, and a way to make moves in it. */
function trialOf(view: View, seed: number) {
  const chance = seededChance(new Random(seed));
  const effects = silentEffects(chance);
  const G: State = klona(theCure.imagine(view, chance));
  return { G, play: (move: Move, seat: Seat = G.current) => apply(G, seat, move, effects) };
}

export function viewAfter(view: View, moves: Move[]): View {
  const { G, play } = trialOf(view, 0);
  for (const move of moves) play(move);
  return G;
}

/** One way in which an open choice about a roll or a die may turn out. */
export function settled(view: View, evaluate: Evaluator<Position>): View {
  const isOpen = ({ step }: View) => !['roll', 'actions', 'over'].includes(step);
  if (!isOpen(view)) return view;
  const { G, play } = trialOf(view, 0);
  while (isOpen(G)) play(unplannedMove(G, evaluate));
  return G;
}

/** The chance of winning after `seat` has made `moves`. The same seed brings the same dice. */
export function chanceAfter(
  adviser: Adviser<TheCure, Position>,
  view: View,
  moves: Move[],
  { seed, effort = 1 }: Thinking,
  seat: Seat = view.current,
): number {
  const length = Math.max(FEWEST_TRIALS, Math.round(TRIALS * effort));
  const chances = Array.from({ length }, (_, trial) => {
    const { G, play } = trialOf(view, mixSeeds(seed, trial));
    for (const move of moves) play(move, seat);
    while (!G.result && G.step !== 'actions') play(unplannedMove(G, adviser.evaluate));
    if (G.result) return Number(G.result.won);
    return adviser.chanceOf(bestPlan(adviser, positionOf(G)).after);
  });
  return sum(chances) / length;
}
