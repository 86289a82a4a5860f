import type { Evaluator, Model } from '../../search';
import type { Thinking } from '../../types';
import type { Position } from '../model/position';

export interface Judged {
  after: Position;
  /** What plans are ranked by, from about 0 to 1. */
  value: number;
  /** Of winning. Only a mind that has learned can tell. */
  chance: number | null;
  /** Its index in `extra`, if it came from there. */
  extra: number | null;
}

/** What sets the levels apart: how they judge. Both answer best first. */
export interface Mind {
  model: Model<Position>;
  evaluate: Evaluator<Position>;
  /** Ranks plans for the rest of the turn, along with any `extra` ones. */
  planTurn(decision: Position, thinking: Thinking, extra?: Position[]): Judged[];
  /** Ranks the options of a decision between turns. The first option is the habitual one. */
  choose(options: Position[], thinking: Thinking): Judged[];
}
