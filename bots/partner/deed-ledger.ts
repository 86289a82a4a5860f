import {
  hasTrait,
  whyRefused,
  moveWith,
  type GameTypes,
  type Seat,
  type Task,
} from '../../src/games/core';
import type { Deed } from '../../src/games/core/talk';
import { justBefore, keyOf, standingIn, type Audit } from './audit';
import type { Act, Grounds, Moment } from './types';

const ASKED_FOR_CONSENT = 'asked for consent';

interface Entry extends Act {
  moment: Moment;
  /** The tasks that its move helped with. */
  served: Task[];
  isExplained: boolean;
}

/** What each seat has really done in the turn of the last move, and which of it has had a reason. */
export class DeedLedger {
  private moves: Moment[] = [];
  private entries: Entry[] = [];

  constructor(private readonly audit: Audit) {}

  /** Takes in a move that is no remark. */
  see(moment: Moment): void {
    const { audit } = this;
    if (moment.before.turn !== this.moves[0]?.before.turn) this.finish();
    const tasks = standingIn(moment.before);
    const served = tasks.filter((task) => this.serves(moment, task));
    // A promise is its own reason, and a move that needed consent had one when it was asked for.
    const isExplained =
      hasTrait(audit.rules, moment.move, 'accepts') ||
      tasks.some(
        (task) =>
          task.status === 'promised' &&
          task.to === moment.seat &&
          audit.holds('isDone', task, moment),
      ) ||
      moment.after.result !== null;
    const acts = audit.checks.actsIn(moment, this.moves);
    const hasJustPromised = tasks.some(
      (task) =>
        task.status === 'promised' && task.to === moment.seat && audit.checkOf(task).isAtOnce,
    );
    if (this.askedIn(moment) !== null)
      acts.push({ seat: moment.seat, what: ASKED_FOR_CONSENT, matters: !hasJustPromised });
    this.entries.push(...acts.map((act) => ({ ...act, moment, served, isExplained })));
    this.moves.push(moment);
  }

  /** Ends the turn: whatever mattered in it should have had its reason by now. */
  finish(): void {
    const { audit } = this;
    for (const { seat, what, matters, isExplained, moment } of this.entries) {
      if (matters && !isExplained && audit.bots.includes(seat))
        audit.fault('unexplained', moment, `${audit.narrator.name(seat)} ${what} without a word.`);
    }
    this.moves = [];
    this.entries = [];
  }

  /** Whether `seat` really did `deed`, which then counts as explained. */
  claim(seat: Seat, deed: Deed): boolean {
    const claimed = this.actsOf(deed);
    const checked = claimed.map((what) => {
      const entries = this.find(seat, what);
      for (const entry of entries) entry.isExplained = true;
      return entries.length >= claimed.filter((other) => other === what).length;
    });
    return checked.every(Boolean);
  }

  /** Whether `seat` is waiting for the consent of `owner`, which then counts as explained. */
  claimRequest(seat: Seat, owner: Seat): boolean {
    const request = this.find(seat, ASKED_FOR_CONSENT).at(-1);
    if (!request || this.askedIn(request.moment) !== owner) return false;
    return (request.isExplained = true);
  }

  groundsFor(seat: Seat, deeds: Deed[], gain: number | null, now: Moment): Grounds<GameTypes> {
    const { moves } = this;
    const servedBy = deeds
      .flatMap((deed) => this.actsOf(deed))
      .map((what) => this.find(seat, what).flatMap(({ served }) => served));
    const served = (servedBy[0] ?? standingIn(now.before)).filter((task) =>
      servedBy.every((tasks) => tasks.some((other) => keyOf(other) === keyOf(task))),
    );
    const states = [...moves.map(({ before }) => before), now.before];
    return { seat, owner: seat, moves, states, now: now.before, served, gain };
  }

  private actsOf(deed: Deed): string[] {
    return this.audit.checks.deeds[deed.type](deed);
  }

  private find(seat: Seat, what: string): Entry[] {
    return this.entries.filter((entry) => entry.seat === seat && entry.what === what);
  }

  /** The seat whose consent a move has asked for. */
  private askedIn({ before, after }: Moment): Seat | null {
    const { rules } = this.audit;
    const decline = moveWith(rules, 'declines');
    const isAsked = (seat: Seat) =>
      !whyRefused(rules, after, seat, decline!) && whyRefused(rules, before, seat, decline!);
    return (decline && [...after.players.keys()].find(isAsked)) ?? null;
  }

  private serves(moment: Moment, task: Task): boolean {
    const { audit } = this;
    if (audit.holds('isDone', task, moment)) return true;
    // Another seat's part in a task, such as turning up, has no measure.
    if (task.to !== moment.seat) return audit.checkOf(task).isMeeting ?? false;
    const steps = audit.stepsLeft(task, moment);
    return steps === 0 || steps < audit.stepsLeft(task, justBefore(moment));
  }
}
