import {
  moveWith,
  tasksOf,
  whyRefused,
  type MatchMove,
  type PlayView,
  type Remark,
  type Rules,
  type Seat,
  type Task,
} from '../../src/games/core';
import type { Wish } from '../../src/games/core/talk';
import type { Random } from '../search/random';
import type { AnyPartnerGame } from './types';

/** How often the partner does each thing, when it has the occasion. */
const CHANCE = {
  speakOnOwnTurn: 0.7,
  speakOnOtherTurn: 0.3,
  speakInMidTurn: 0.03,
  askAgain: 0.3,
  beSilly: 0.2,
  insistAtOnce: 0.1,
  insistWhenRefused: 0.3,
  withdraw: 0.1,
  intend: 0.25,
  inquire: 0.25,
  refuse: 0.15,
};
/** With more of its own tasks standing, the partner takes back the oldest. */
const MOST_STANDING = 4;

/** What the arena's partner says, and when it withholds consent. Its other moves are a bot's. */
export class ScriptedPartner {
  private lastTurn = 0;
  private lastHeard = 0;

  constructor(
    private readonly rules: Rules,
    private readonly game: AnyPartnerGame,
    private readonly seat: Seat,
    /** The bots that can answer. */
    private readonly listeners: Seat[],
    private readonly random: Random,
  ) {}

  /** Call it once for each state of the match. */
  remarksOn(view: PlayView): Remark[] {
    const replies = this.replies(view);
    const isNewTurn = view.turn !== this.lastTurn;
    this.lastTurn = view.turn;
    if (replies.length > 0 || (!isNewTurn && view.asides > 0)) return replies;
    const atTurnStart = view.current === this.seat ? 'speakOnOwnTurn' : 'speakOnOtherTurn';
    if (!this.does(isNewTurn ? atTurnStart : 'speakInMidTurn')) return [];

    const remarks = this.withdrawals(view);
    const wanted = this.ownTasks(view).map(({ wish }) => wish);
    do {
      const to = this.oneOf(this.listeners);
      const types = this.besides(wanted, Object.keys(this.game.wishes));
      const wish = this.wishFor(view, to, types, this.does('beSilly'));
      if (!wish) continue;
      wanted.push(wish);
      remarks.push({ kind: 'ask', to, wish, ...(this.does('insistAtOnce') && { firm: true }) });
    } while (this.does('askAgain'));
    if (this.does('intend')) {
      const wish = this.wishFor(view, this.seat, this.besides(wanted, this.game.intentions), false);
      if (wish) remarks.push({ kind: 'plan', add: [{ to: this.seat, wish }] });
    }
    if (this.does('inquire')) remarks.push({ kind: 'inquire', to: this.oneOf(this.listeners) });
    return remarks;
  }

  /** Its no, if it is asked for consent and refuses. */
  refusalIn(view: PlayView): MatchMove | null {
    const decline = moveWith(this.rules, 'declines');
    const isAsked = decline && !whyRefused(this.rules, view, this.seat, decline);
    return isAsked && this.does('refuse') ? decline : null;
  }

  private replies({ talk }: PlayView): Remark[] {
    const news = talk.remarks.filter(({ id }) => id > this.lastHeard);
    this.lastHeard = talk.lastId;
    return news.flatMap(({ seat, remark }): Remark | [] => {
      if (!('to' in remark) || remark.to !== this.seat) return [];
      if (remark.kind === 'ask' && remark.wish) {
        const verdict = this.does('refuse') ? 'declined' : 'granted';
        return { kind: 'answer', to: seat, wish: remark.wish, verdict, cost: 0 };
      }
      const isRefusal = remark.kind === 'answer' && ['tooCostly', 'bound'].includes(remark.verdict);
      const insists = isRefusal && this.does('insistWhenRefused');
      return insists ? { kind: 'ask', to: seat, wish: remark.wish, firm: true } : [];
    });
  }

  private withdrawals(view: PlayView): Remark[] {
    const own = this.ownTasks(view);
    if (own.length === 0 || (own.length < MOST_STANDING && !this.does('withdraw'))) return [];
    const { to, wish } = own.reduce((oldest, task) => (task.since < oldest.since ? task : oldest));
    return [{ kind: 'drop', to, wish, cause: 'withdrawn' }];
  }

  /** Those of `types` that would not spoil a meeting that the partner wants. */
  private besides(wanted: Wish[], types: string[]): string[] {
    const { checks, detours } = this.game;
    const isMeeting = (type: string) => checks.wishes[type].isMeeting;
    if (!wanted.some(({ type }) => isMeeting(type))) return types;
    return types.filter((type) => !isMeeting(type) && !detours.includes(type));
  }

  private wishFor(view: PlayView, to: Seat, types: string[], isSilly: boolean): Wish | undefined {
    const pick = <Item>(sensible: readonly Item[], any = sensible) =>
      this.oneOf(isSilly ? any : sensible);
    const occasion = { view, from: this.seat, to, isSilly, pick };
    return this.oneOf(types.flatMap((type) => this.game.wishes[type](occasion) ?? []));
  }

  private ownTasks({ talk }: PlayView): Task[] {
    return tasksOf(talk).filter(({ from }) => from === this.seat);
  }

  private does(what: keyof typeof CHANCE): boolean {
    return this.random.fraction() < CHANCE[what];
  }

  private oneOf<Item>(items: readonly Item[]): Item {
    return items[this.random.below(items.length)];
  }
}
