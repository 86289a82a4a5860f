import type { Seat, Translator } from '../../core';
import type { Move, View } from '../rules';
import { theCureWords } from '../words';
import { stepsOf } from './logic/plan-steps';

/** A short phrase for each move of a plan that starts from `view`. */
export function describePlan(
  translator: Translator,
  view: View,
  seat: Seat,
  moves: Move[],
): string[] {
  const { say } = theCureWords(translator);
  return stepsOf(view, seat, moves).map(({ key, params }) => say(`plan.${key}`, params));
}
