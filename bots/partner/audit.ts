import {
  tasksOf,
  type GameTypes,
  type PlayState,
  type Rules,
  type Said,
  type Seat,
  type Task,
} from '../../src/games/core';
import type { Assignment } from '../../src/games/core/talk';
import { noCounts, type FaultKind, type Findings } from './findings';
import type { Narrator } from './narrator';
import type { AnyChecks, Moment, WishCheck } from './types';

type Test = Exclude<
  keyof WishCheck<GameTypes>,
  'isMeeting' | 'isAtOnce' | 'lingers' | 'stepsLeft' | 'needs'
>;
type Subject = Assignment & { from: Seat };

export const standingIn = ({ talk }: PlayState): Task[] =>
  tasksOf(talk).filter(({ status }) => status !== 'asked');

/** The same for a task whatever its status, and whatever the order of its wish's fields. */
export const keyOf = ({ to, wish }: Assignment): string =>
  JSON.stringify([to, Object.entries(wish).sort()]);

/** What a move or a remark added to the talk. */
export const saidIn = ({ before, after }: Moment): Said[] =>
  after.talk.remarks.filter(({ id }) => id > before.talk.lastId);

/** The position before a moment, with nothing happening in it. */
export const justBefore = (moment: Moment): Moment => ({
  ...moment,
  move: { name: 'say' },
  facts: [],
  after: moment.before,
});

/** What the checker's parts share: how to read a task, and where to note a fault. */
export class Audit {
  readonly findings: Findings = { counts: noCounts(), faults: [] };

  constructor(
    readonly rules: Rules<GameTypes>,
    readonly checks: AnyChecks,
    readonly narrator: Narrator,
    /** The seats that are held to account. */
    readonly bots: Seat[],
  ) {}

  checkOf({ wish }: Assignment) {
    return this.checks.wishes[wish.type];
  }

  holds(test: Test, { from, to, wish }: Subject, moment: Moment): boolean {
    return this.checks.wishes[wish.type][test]?.({ ...moment, from, to, wish }) ?? false;
  }

  isOver(task: Subject, moment: Moment): boolean {
    const tests = ['isDone', 'isNeedless', 'isImpossible', 'isDeclined'] as const;
    return tests.some((test) => this.holds(test, task, moment));
  }

  canDoWithout(task: Subject, moment: Moment): boolean {
    return this.holds('isNeedless', task, moment) || this.holds('mayBeNeedless', task, moment);
  }

  stepsLeft(task: Subject, moment: Moment): number {
    return this.checkOf(task).stepsLeft?.({ ...moment, ...task }) ?? 1;
  }

  fault(kind: FaultKind, { before }: Moment, text: string): void {
    this.findings.counts.faults[kind] += 1;
    this.findings.faults.push({ kind, turn: before.turn, text });
  }
}
