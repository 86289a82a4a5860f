import type { Task } from '../../src/games/core';
import { isPromise } from '../../src/games/core/talk';
import { keyOf, standingIn, type Audit } from './audit';
import type { FaultKind } from './findings';
import type { Moment } from './types';

/** Looks at what is on show after each move, for what is stale and for what cannot stand together. */
export class ShowCheck {
  private readonly reported = new Set<string>();
  /** By a task's key, the turn since which it has been over. */
  private readonly overSince = new Map<string, number>();

  constructor(private readonly audit: Audit) {}

  see(moment: Moment): void {
    if (moment.after.result) return;
    const standing = standingIn(moment.after);
    for (const task of standing) this.checkFresh(task, moment);
    this.checkAnswers(standing, moment);
    const intentions = standing.filter(({ to }) => this.audit.bots.includes(to));
    for (const [index, task] of intentions.entries())
      for (const other of intentions.slice(0, index)) this.checkPair(other, task, moment);
  }

  private checkFresh(task: Task, moment: Moment): void {
    const { audit, overSince } = this;
    const key = keyOf(task);
    if (!audit.isOver(task, moment)) return void overSince.delete(key);
    const { turn, current } = moment.before;
    if (!overSince.has(key)) overSince.set(key, turn);
    const hasHadItsUse =
      current === task.from && overSince.get(key)! < turn && moment.after.turn > turn;
    if (audit.checkOf(task).lingers && !hasHadItsUse) return;
    const text = `${audit.narrator.task(task)}, of turn ${task.since}, is over and still stands.`;
    this.report('stale', moment, text);
  }

  /** A yes may stay on show only while its task stands, or beside the notice that it was done. */
  private checkAnswers(standing: Task[], moment: Moment): void {
    const { remarks } = moment.after.talk;
    const done = remarks.flatMap(({ remark }) =>
      remark.kind === 'ended' && remark.cause === 'done' ? remark.task : [],
    );
    const keys = [...standing, ...done].map(keyOf);
    for (const { seat, remark } of remarks) {
      if (remark.kind !== 'answer' || !isPromise(remark.verdict)) continue;
      if (keys.includes(keyOf({ to: seat, wish: remark.wish }))) continue;
      const text = `${this.audit.narrator.said({ seat, remark })} is on show, and binds nobody.`;
      this.report('stale', moment, text);
    }
  }

  private checkPair(a: Task, b: Task, moment: Moment): void {
    const { audit } = this;
    const [first, second] = [a, b].map(
      (task) => audit.checkOf(task).needs?.({ ...moment, ...task }) ?? [],
    );
    const clash = first.find(([thing, use]) =>
      second.some(([wanted, otherUse]) => wanted === thing && otherUse !== use),
    );
    if (!clash) return;
    const [one, other] = [a, b].map((task) => audit.narrator.task(task));
    this.report('conflict', moment, `${one} and ${other} disagree about ${clash[0]}.`);
  }

  /** A fault that stays on show for many moves counts once. */
  private report(kind: FaultKind, moment: Moment, text: string): void {
    if (!this.reported.has(text)) this.audit.fault(kind, moment, text);
    this.reported.add(text);
  }
}
