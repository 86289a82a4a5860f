// What a game gives the arena's scripted partner, and the checker of its bots' talk. The checker
// reads the real states and facts. It shares no code with the bots or with the game's `TaskRules`.
import type { GameTypes, MatchMove, PlayState, PlayView, Seat, Task } from '../../src/games/core';
import type { Deed, Reason, Wish } from '../../src/games/core/talk';

type Point = { type: string };
type OfType<P extends Point, Type> = Extract<P, { type: Type }>;

/** One move, or a remark, between the whole states before and after it. */
export interface Moment<T extends GameTypes = GameTypes> {
  /** Who made it. A move that needed consent is the asker's, though another seat's yes sets it off. */
  seat: Seat;
  move: MatchMove<T>;
  facts: T['fact'][];
  before: PlayState<T>;
  after: PlayState<T>;
}

/** A task at a moment. */
export type Case<T extends GameTypes, W = Wish<T>> = Moment<T> & { from: Seat; to: Seat; wish: W };

/** Two tasks conflict if they need the same thing for different uses. */
export type Need = [thing: string, use: string | number];

/** What a wish means. */
export interface WishCheck<T extends GameTypes, W = Wish<T>> {
  isMeeting?: boolean;
  /** It is done straight after the answer, which is then the reason for asking consent. */
  isAtOnce?: boolean;
  /** Once done, it may stay on show until the asker has had a turn to make use of it. */
  lingers?: boolean;
  isDone(task: Case<T, W>): boolean;
  isNeedless?(task: Case<T, W>): boolean;
  /** It is fair to call it needless, and fair to let it stand. */
  mayBeNeedless?(task: Case<T, W>): boolean;
  isImpossible?(task: Case<T, W>): boolean;
  /** The move refuses consent to it. */
  isDeclined?(task: Case<T, W>): boolean;
  /** The move, by the task's own seat, does what the wish forbids. */
  isViolated?(task: Case<T, W>): boolean;
  /** The seat could plainly do its part, if nothing else bound it. */
  isEasy?(task: Case<T, W>): boolean;
  /** Roughly how far the seat is from having done its part. */
  stepsLeft?(task: Case<T, W>): number;
  needs?(task: Case<T, W>): Need[];
}

/** Something that a seat really did, in a few words that are the same whenever it is done. */
export interface Act {
  seat: Seat;
  what: string;
  /** A bot owes a reason for it. */
  matters?: boolean;
}

/** What a reason is given for. */
export interface Grounds<T extends GameTypes> {
  seat: Seat;
  /** Whose task it was, if the reason is for dropping one. Otherwise the speaker. */
  owner: Seat;
  /** The moves of the turn so far, oldest first. */
  moves: Moment<T>[];
  /** The states of the turn so far, from its first to the present one. */
  states: PlayState<T>[];
  now: PlayState<T>;
  /** The tasks that all the deeds helped with. */
  served: Task<T>[];
  /** The chance that is claimed for the deeds, less that of the best plan without them. */
  gain: number | null;
}

export interface Checks<T extends GameTypes> {
  wishes: { [Type in Wish<T>['type']]: WishCheck<T, OfType<Wish<T>, Type>> };
  /** `earlier` are the moves of the same turn. */
  actsIn(moment: Moment<T>, earlier: Moment<T>[]): Act[];
  /** The acts that a deed claims, each as often as it claims it. */
  deeds: { [Type in Deed<T>['type']]: (deed: OfType<Deed<T>, Type>) => string[] };
  reasons: {
    [Type in Reason<T>['type']]: (reason: OfType<Reason<T>, Type>, grounds: Grounds<T>) => boolean;
  };
  /** Whether `to` could do what `from` suggests. */
  canFollow(state: PlayState<T>, suggestion: T['topics']['suggestion'], seats: Parties): boolean;
}

export interface Parties {
  from: Seat;
  to: Seat;
}

/** The partner, `from`, is thinking of something for `to` to do. That may be itself. */
export interface Occasion<T extends GameTypes> extends Parties {
  view: PlayView<T>;
  /** A silly wish takes no account of the position. */
  isSilly: boolean;
  /** One of `sensible`, or if the wish is silly, one of `any`. With none, there is no wish. */
  pick<Item>(sensible: readonly Item[], any?: readonly Item[]): Item | undefined;
}

export interface PartnerGame<T extends GameTypes = GameTypes> {
  /** The English sentences of the game's talk. */
  english: object;
  /** What a table needs for the script to be played out in full. */
  options?: Partial<T['options']>;
  /** A wish of each type, if the occasion offers one. */
  wishes: {
    [Type in Wish<T>['type']]: (occasion: Occasion<T>) => OfType<Wish<T>, Type> | undefined;
  };
  /** The types that the partner may put in the plan for itself. */
  intentions: Wish<T>['type'][];
  /** The types, besides meetings, that would take a pawn away from a meeting. */
  detours: Wish<T>['type'][];
  checks: Checks<T>;
}

/** A game's parts as shared code reads them, with every topic's type unknown. */
export interface AnyPartnerGame {
  english: object;
  options?: object;
  wishes: Record<string, (occasion: Occasion<GameTypes>) => Wish | undefined>;
  intentions: string[];
  detours: string[];
  checks: AnyChecks;
}

export interface AnyChecks extends Pick<Checks<GameTypes>, 'actsIn' | 'canFollow'> {
  wishes: Record<string, WishCheck<GameTypes>>;
  deeds: Record<string, (deed: Deed) => string[]>;
  reasons: Record<string, (reason: Reason, grounds: Grounds<GameTypes>) => boolean>;
}

/** Shared code looks each point up by its own type, which the compiler cannot follow. */
export const definePartner = <T extends GameTypes>(game: PartnerGame<T>) =>
  game as unknown as AnyPartnerGame;
