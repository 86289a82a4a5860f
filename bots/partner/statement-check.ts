import { isSay, type Said, type Seat, type Task } from '../../src/games/core';
import type { Assignment, Deed, Ending, Reason, RemarkOf } from '../../src/games/core/talk';
import { justBefore, keyOf, saidIn, standingIn, type Audit } from './audit';
import type { DeedLedger } from './deed-ledger';
import { countOne, type StatementKind } from './findings';
import type { Moment } from './types';

type Statement = [kind: StatementKind, isTrue: boolean];

/** Holds each thing that a bot or the board says against the game. */
export class StatementCheck {
  /** Insisted tasks that were given up for something better, which must be a win in that turn. */
  private awaitingWin: { said: Said; moment: Moment }[] = [];

  constructor(
    private readonly audit: Audit,
    private readonly deeds: DeedLedger,
  ) {}

  see(moment: Moment): void {
    const { audit } = this;
    for (const said of saidIn(moment)) {
      // What a person says is their own affair.
      if (isSay(moment.move) && !audit.bots.includes(moment.seat)) continue;
      for (const [kind, isTrue] of this.statementsIn(said, moment)) {
        audit.findings.counts.statements[kind].said += 1;
        if (!isTrue) this.refute(kind, said, moment);
      }
      const { remark } = said;
      if (remark.kind === 'ended' && remark.cause === 'better' && remark.task.firm)
        this.awaitingWin.push({ said, moment });
    }
    const { before, after } = moment;
    if (!after.result && after.turn === before.turn) return;
    for (const claim of after.result?.won ? [] : this.awaitingWin)
      this.refute('endings', claim.said, claim.moment);
    this.awaitingWin = [];
  }

  private refute(kind: StatementKind, said: Said, moment: Moment): void {
    const { audit } = this;
    audit.findings.counts.statements[kind].untrue += 1;
    audit.fault('untrue', moment, `Among ${kind}: ${audit.narrator.said(said)}`);
  }

  private statementsIn({ seat, remark }: Said, moment: Moment): Statement[] {
    const { audit, deeds } = this;
    const reason = (given: Reason, about: Deed[], gain: number | null): Statement => {
      const owner = remark.kind === 'ended' ? remark.task.to : seat;
      const grounds = { ...deeds.groundsFor(seat, about, gain, moment), owner };
      return ['reasons', audit.checks.reasons[given.type](given, grounds)];
    };
    const intention = (assignment: Assignment): Statement => {
      // It may be a promise, whose meaning depends on who asked.
      const known = standingIn(moment.before).find((task) => keyOf(task) === keyOf(assignment));
      const task = known ?? { ...assignment, from: seat };
      return ['intentions', !audit.isOver(task, moment) || Boolean(audit.checkOf(task).lingers)];
    };
    switch (remark.kind) {
      case 'explain': {
        const { chance, runnerUp } = remark;
        const gain = chance === null || runnerUp === null ? null : chance - runnerUp;
        const claims = remark.deeds.map((deed): Statement => ['deeds', deeds.claim(seat, deed)]);
        return [...claims, reason(remark.reason, remark.deeds, gain)];
      }
      case 'justify':
        return [
          ['deeds', deeds.claimRequest(seat, remark.to)],
          reason(remark.reason, [], remark.gain),
        ];
      case 'answer':
        countOne(audit.findings.counts.verdicts, remark.verdict);
        return [['answers', this.isAnswerTrue(seat, remark, moment)]];
      case 'delay': {
        const key = keyOf({ to: seat, wish: remark.wish });
        const task = standingIn(moment.before).find((standing) => keyOf(standing) === key);
        return [['intentions', task?.from === remark.to && !audit.isOver(task, moment)]];
      }
      case 'intend':
        // A promise that is repeated here is checked as a task, with its asker.
        return remark.wishes
          .map((wish) => ({ to: seat, wish }))
          .filter((told) => !moment.before.talk.wishes.some((task) => keyOf(task) === keyOf(told)))
          .map(intention);
      case 'plan':
        return remark.add.map(intention);
      case 'ended': {
        const ending: Statement = ['endings', this.isEndingTrue(remark, moment)];
        return remark.reason ? [ending, reason(remark.reason, [], remark.cost ?? null)] : [ending];
      }
      case 'suggest': {
        const seats = { from: seat, to: remark.to };
        return [['suggestions', audit.checks.canFollow(moment.after, remark.suggestion, seats)]];
      }
      case 'ask':
      case 'inquire':
      case 'ping':
        return [];
    }
  }

  private isAnswerTrue(seat: Seat, answer: RemarkOf<'answer'>, moment: Moment): boolean {
    const { audit } = this;
    const key = keyOf({ to: seat, wish: answer.wish });
    const task = moment.before.talk.wishes.find((asked) => keyOf(asked) === key);
    if (task?.from !== answer.to) return false;
    const isImpossible = audit.holds('isImpossible', task, moment);
    switch (answer.verdict) {
      case 'granted':
      case 'underway':
        return !isImpossible;
      case 'impossible':
        return isImpossible || !this.isPlainlyPossible(task, moment);
      case 'needless':
        return audit.holds('isDone', task, moment) || audit.canDoWithout(task, moment);
      case 'tooCostly':
        return answer.cost > 0 && !task.firm && !isImpossible;
      case 'bound':
        return standingIn(moment.before).some((other) => keyOf(other) !== key);
      case 'declined':
        // It gives no reason, which only a person may do.
        return false;
    }
  }

  private isEndingTrue({ task, cause, cost, reason }: Ending, moment: Moment): boolean {
    const { audit } = this;
    const { before, after } = moment;
    switch (cause) {
      case 'done':
        return audit.holds('isDone', task, moment);
      case 'needless':
        return audit.canDoWithout(task, moment);
      case 'impossible':
        return audit.holds('isImpossible', task, moment);
      case 'declined':
        return audit.holds('isDeclined', task, moment);
      case 'expired':
        // A part of the plan may be meant for one turn's actions. A promise has a round at least.
        return task.status === 'promised'
          ? after.turn - task.since >= after.players.length
          : after.turn > task.since || after.step !== 'actions';
      case 'replaced': {
        const known = standingIn(before).map(keyOf);
        return standingIn(after).some((newer) => !known.includes(keyOf(newer)));
      }
      case 'forced':
        return !this.isPlainlyPossible(task, justBefore(moment));
      case 'bound':
        return standingIn(before).some((other) => keyOf(other) !== keyOf(task));
      case 'better':
        return reason !== undefined || (cost ?? 0) > 0;
      case 'withdrawn':
        return task.from === moment.seat;
    }
  }

  private isPlainlyPossible(task: Task, moment: Moment): boolean {
    const isBound = standingIn(moment.before).some(
      (other) =>
        keyOf(other) !== keyOf(task) &&
        (other.to === task.to || this.audit.checkOf(other).isMeeting),
    );
    return !isBound && this.audit.holds('isEasy', task, moment);
  }
}
