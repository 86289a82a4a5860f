// What the steps of a plan show, where its last position alone cannot.
import { eventMoveOf } from '../model/card-moves';
import {
  cityOf,
  detailOf,
  ERRAND_LIMITS,
  fareOf,
  inputOf,
  Job,
  jobOf,
  moveOf,
  pawnOf,
  Route,
  routeOf,
  stepsOf,
} from '../model/errand';
import type { Position } from '../model/layout';

const hasJob = (plan: Position, card: number, ...jobs: Job[]): boolean =>
  stepsOf(plan).some((errand) => jobs.includes(jobOf(errand)) && detailOf(errand) === card);

export const discards = (plan: Position, card: number): boolean => hasJob(plan, card, Job.Discard);

export const passes = (plan: Position, card: number): boolean =>
  hasJob(plan, card, Job.Give, Job.Take, Job.Power);

/** The inputs with which a plan plays an event, if it does. */
export function inputsOfEvent(plan: Position, card: number): number[] | null {
  for (const errand of stepsOf(plan)) {
    if (jobOf(errand) !== Job.Use) {
      if (routeOf(errand) === Route.Event && fareOf(errand) === card)
        return [pawnOf(errand), cityOf(errand)];
    } else if (moveOf(errand) === moveOf(eventMoveOf(card).use)) {
      return Array.from({ length: ERRAND_LIMITS.inputs }, (_, at) => inputOf(errand, at));
    }
  }
  return null;
}
