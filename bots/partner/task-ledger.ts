import { isSay, type Task } from '../../src/games/core';
import type { Ending } from '../../src/games/core/talk';
import { justBefore, keyOf, saidIn, standingIn, type Audit } from './audit';
import { countOne, type Outcomes } from './findings';
import type { Moment } from './types';

interface Entry {
  task: Task;
  firstSteps: number;
  /** Its seat has come nearer to it, or has done all that it can. */
  isPursued: boolean;
  isBroken: boolean;
}

/** Follows each promise and part of the plan from its start to its end. */
export class TaskLedger {
  private readonly entries = new Map<string, Entry>();

  constructor(private readonly audit: Audit) {}

  see(moment: Moment): void {
    const standing = new Map(standingIn(moment.after).map((task) => [keyOf(task), task]));
    const endings = saidIn(moment).flatMap(({ remark }) => (remark.kind === 'ended' ? remark : []));
    for (const [key, entry] of this.entries) {
      if (!isSay(moment.move)) this.follow(entry, moment);
      const ending = endings.find(({ task }) => keyOf(task) === key);
      // A request that is insisted on awaits a new answer, and is the same agreement after it.
      const isAskedAgain = moment.after.talk.wishes.some((task) => keyOf(task) === key);
      if (!ending && (standing.has(key) || isAskedAgain)) continue;
      this.close(entry, ending, moment);
      this.entries.delete(key);
    }
    for (const [key, task] of standing) {
      const firstSteps = this.audit.stepsLeft(task, moment);
      const fresh = { firstSteps, isPursued: false, isBroken: false };
      this.entries.set(key, { ...(this.entries.get(key) ?? fresh), task });
    }
  }

  finish(): void {
    for (const { task, isBroken } of this.entries.values())
      for (const outcomes of this.outcomesOf(task)) outcomes[isBroken ? 'neither' : 'open'] += 1;
  }

  private follow(entry: Entry, moment: Moment): void {
    const { audit } = this;
    const { task } = entry;
    const { seat, move, after } = moment;
    if (seat === task.to) {
      const steps = audit.stepsLeft(task, moment);
      entry.isPursued ||= steps === 0 || steps < entry.firstSteps;
    }
    if (!audit.bots.includes(seat) || entry.isBroken || after.result) return;
    const isViolated = seat === task.to && audit.holds('isViolated', task, moment);
    const isRuledOut =
      audit.holds('isImpossible', task, moment) &&
      !audit.holds('isImpossible', task, justBefore(moment)) &&
      !audit.holds('isDone', task, moment) &&
      !audit.holds('isNeedless', task, moment);
    if (isViolated || isRuledOut)
      this.noteBroken(entry, moment, `by ${audit.narrator.name(seat)}’s ${JSON.stringify(move)}`);
  }

  private close(entry: Entry, ending: Ending | undefined, moment: Moment): void {
    const { task } = entry;
    const { move } = moment;
    const isAnswered = isSay(move) && move.remark.kind === 'answer';
    if (!ending && !isAnswered) this.noteBroken(entry, moment, 'as it vanished with no notice');
    const cause = ending?.cause ?? 'refused';
    if (cause === 'expired' && !entry.isPursued && this.audit.bots.includes(task.to))
      this.noteBroken(entry, moment, 'as its time ran out with nothing done toward it');

    for (const outcomes of this.outcomesOf(task)) {
      if (cause === 'done' && this.audit.holds('isDone', task, moment)) outcomes.happened += 1;
      else if (entry.isBroken || cause === 'done' || cause === 'expired') outcomes.neither += 1;
      else countOne(outcomes.calledOff, cause);
    }
  }

  private noteBroken(entry: Entry, moment: Moment, how: string): void {
    if (entry.isBroken) return;
    entry.isBroken = true;
    const { task } = entry;
    const kind = task.status === 'promised' ? 'brokenPromise' : 'brokenPlan';
    this.audit.fault(kind, moment, `${this.audit.narrator.task(task)} was broken ${how}.`);
  }

  private outcomesOf(task: Task): Outcomes[] {
    const { promises, meetings } = this.audit.findings.counts;
    const isPromise = task.status === 'promised' && this.audit.bots.includes(task.to);
    return [
      ...(isPromise ? [promises] : []),
      ...(this.audit.checkOf(task).isMeeting ? [meetings] : []),
    ];
  }
}
