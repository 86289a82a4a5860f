import type { GameTypes } from '../../src/games/core';
import type { Remark, Talk } from '../../src/games/core/talk';
import { winChanceOf, type RatedPlan } from './ranker';

/** A wish is granted if it costs no more than this share of games won. */
export const SMALL_COST = 0.03;

export type OpenWish<T extends GameTypes> = Talk<T>['wishes'][number];
export type Answer<T extends GameTypes> = Extract<Remark<T>, { kind: 'answer' }>;

export interface Weighed<T extends GameTypes, Choice> {
  /** The plan to play comes first. */
  choices: Choice[];
  answer: Answer<T>;
  /** It would have played otherwise if nobody had asked. */
  swayed: boolean;
}

export interface WishCriteria<Choice> {
  /** Whether a choice does as much for the wish as any could. At least one must. */
  serves(choice: Choice): boolean;
  /** Whether it leaves nothing for later. */
  settles(choice: Choice): boolean;
}

/** Takes the best of `choices` that serves a wish, if that costs little. Null: none ever could. */
export function answerWish<T extends GameTypes, Choice extends RatedPlan<unknown>>(
  { from, wish }: OpenWish<T>,
  choices: Choice[],
  criteria: WishCriteria<Choice> | null,
): Weighed<T, Choice> {
  const answer = (verdict: Answer<T>['verdict'], cost: number) =>
    ({ kind: 'answer', to: from, wish, verdict, cost }) as Answer<T>;
  if (!criteria) return { choices, answer: answer('impossible', 0), swayed: false };

  const serving = choices.find(criteria.serves)!;
  const cost = Math.max(0, winChanceOf(choices[0]) - winChanceOf(serving));
  if (cost > SMALL_COST) return { choices, answer: answer('tooCostly', cost), swayed: false };
  return {
    choices: [serving, ...choices.filter((choice) => choice !== serving)],
    answer: answer(criteria.settles(serving) ? 'granted' : 'underway', cost),
    swayed: serving !== choices[0],
  };
}
