import { ONGOING } from '../../search';
import type { JobSink } from '../content/types';
import { roleJobIn } from '../model/card-moves';
import {
  cityOf,
  errandTo,
  Job,
  jobOf,
  NO_ERRAND,
  withoutJourney,
  type Errand,
} from '../model/errand';
import { At, createPosition, type Position } from '../model/layout';
import { travel } from '../model/travel';
import { listJobs } from './jobs';

/** Watches a listing for one errand. */
class Lookout implements JobSink {
  wanted = NO_ERRAND;
  isFound = false;

  add(errand: Errand): void {
    if (errand === this.wanted) this.isFound = true;
  }

  worthPassing(_position: Position, _color: number, cards: number): number {
    return cards;
  }
}

const lookout = new Lookout();
const arrived = createPosition();

/**
 * Routes are found as if nothing happened on the way. This tries an errand's journey out, and says
 * whether the pawn gets through and the job is still there to be done.
 */
export function isPossible(position: Position, errand: Errand): boolean {
  const job = jobOf(errand);
  if (job === Job.Use) return true;
  arrived.set(position);
  if (!travel(arrived, errand)) return false;
  if (job === Job.Go) return true;
  if (arrived[At.Status] !== ONGOING) return false;

  const here = errandTo(arrived[At.Current], cityOf(errand));
  lookout.wanted = here | withoutJourney(errand);
  lookout.isFound = false;
  if (job === Job.Power) roleJobIn(arrived)!.bot.listJobs!(arrived, here, lookout);
  else listJobs(arrived, here, cityOf(errand), arrived[At.ActionsLeft], lookout);
  return lookout.isFound;
}
