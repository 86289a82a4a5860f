import type { GameTypes } from '../../src/games/core';
import { asShare } from '../search';
import { avoiding } from './goals';
import type { RatedPlan } from './ranker';
import type { Planning } from './turn';

const RIVALS = 3;

/** The best plan that lacks a deed, and the chances of winning with the deed and without. */
export interface Comparison<State> {
  without: State;
  chance: number;
  runnerUp: number;
}

/** `choices` has the plan that is played first. It is `null` if no plan can leave the deed out. */
export function compareWithout<T extends GameTypes, State>(
  { adviser, thinking }: Planning<T, State>,
  decision: State,
  [chosen, ...others]: RatedPlan<State>[],
  hasDeed: (after: State) => boolean,
): Comparison<State> | null {
  const searched = others.find(({ after }) => !hasDeed(after));
  if (searched && chosen.chance !== null && searched.chance !== null)
    return { without: searched.after, chance: chosen.chance, runnerUp: searched.chance };

  const rivals = adviser.plansToward(decision, avoiding(hasDeed), RIVALS);
  if (hasDeed(rivals[0])) return null;
  const { chance, rival, rivalChance } = adviser.compare(chosen.after, rivals, thinking);
  // All of a turn's reasons start from one chance, so the rival's is told by its distance from that.
  const own = chosen.chance ?? chance;
  const runnerUp = asShare(own - (chance - rivalChance));
  return { without: rival, chance: own, runnerUp };
}
