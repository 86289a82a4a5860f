import type * as team from '../../team/ranker';
import type { Thinking } from '../../types';
import type { Position } from '../model/layout';

export type RatedPlan = team.RatedPlan<Position>;

export interface Ranker extends team.Ranker<Position> {
  /** Ranks the options of a decision between turns, best first. The first given is the habit. */
  choose(options: Position[], thinking: Thinking): RatedPlan[];
}
