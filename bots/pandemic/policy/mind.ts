import type * as team from '../../team/mind';
import type { Thinking } from '../../types';
import type { Position } from '../model/position';

export type Judged = team.Judged<Position>;

export interface Mind extends team.Mind<Position> {
  /** Ranks the options of a decision between turns, best first. The first given is the habit. */
  choose(options: Position[], thinking: Thinking): Judged[];
}
