import type { Pandemic } from '../../../src/games/pandemic/rules';
import type { Adviser } from '../../team/adviser';
import type { Position } from '../model/layout';
import type { Ranker } from './ranker';

/** Decisions between turns are many, and each matters less than a turn. */
const SHARE_BETWEEN_TURNS = 0.5;

/** Searches every decision, with the learned value at the leaves. */
export const expertRanker = (adviser: Adviser<Pandemic, Position>): Ranker => ({
  model: adviser.model,
  evaluate: adviser.evaluate,
  planTurn: (decision, thinking, extra) => adviser.planTurn(decision, thinking, extra),
  choose: (options, thinking) => adviser.rank(options, thinking, SHARE_BETWEEN_TURNS),
});
