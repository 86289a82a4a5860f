import type { z } from 'zod';
import type { Chance } from './chance';
import type { MoveDefinition } from './moves';
import type { Orders } from './orders';
import type { TaskRules, Topics, TopicSchemas } from './talk';

export type Seat = number;

export interface Outcome<Reason extends string = string> {
  won: boolean;
  reason: Reason;
}

/** Why a move is illegal. The words for `code` are in the locales; `params` fill them in. */
export interface Refusal<Code extends string = string> {
  code: Code;
  params?: Record<string, string | number>;
}

/** The keys of a locale's `refusal`, with dots for nesting. So a code without words is a type error. */
export type RefusalCodeIn<Words> = {
  [Key in keyof Words & string]: Words[Key] extends string
    ? Key extends `${infer Code}_${string}`
      ? Code
      : Key
    : `${Key}.${RefusalCodeIn<Words[Key]>}`;
}[keyof Words & string];

export const refuse = <const Code extends string>(
  code: Code,
  params?: Refusal['params'],
): Refusal<Code> => (params ? { code, params } : { code });

/** `null` allows a move. So checks chain with `??`, and the first that fails gives the reason. */
export type Why<Code extends string = string> = Refusal<Code> | null;

export const unless = <const Code extends string>(
  allowed: boolean,
  code: Code,
  params?: Refusal['params'],
): Why<Code> => (allowed ? null : refuse(code, params));

/** A move's name with its arguments beside it: `{ name: 'drive', to: 'lima' }`. */
export interface AnyMove {
  name: string;
}

/** Something that happened, as data. Facts are sent to everyone, so none may hold a secret. */
export interface AnyFact {
  type: string;
}

/** The least that every game shows to every seat. */
export interface AnyView {
  current: Seat;
  /** Counts from 1. */
  turn: number;
  step: string;
  result: Outcome | null;
  players: { role: string }[];
}

/** The types of one game. The bare `GameTypes` stands for any game. */
export interface GameTypes {
  role: string;
  options: object;
  view: AnyView;
  /** The view, plus whatever no seat may see under `secret`. */
  state: AnyView & { secret: object };
  move: AnyMove;
  fact: AnyFact;
  topics: Topics;
}

/** What a rule can do besides changing the state. */
export interface Effects<Fact> {
  /** Using chance counts as a reveal. */
  chance: Chance;
  note(fact: Fact): void;
  /** Something hidden came to light, or `secret` changed: undo cannot reach past this move. */
  reveal(): void;
  /** This move spoils nobody's decision, so one that crossed it on the way may still apply. */
  aside(): void;
  /** The rule is about to read `count` cards of a hidden deck. An analysis decides now what they are. */
  peek?(deck: string, count: number): void;
}

export interface Deal<T extends GameTypes> {
  options: T['options'];
  roles: T['role'][];
  /** Who the players chose to go first, if they could and did. */
  starter: Seat | null;
}

/** A game's rules as plain functions. `createGame` turns them into a boardgame.io game. */
export interface Rules<T extends GameTypes = GameTypes> {
  name: string;
  seats: { min: number; max: number };
  /** Reads this game's part of `setupData`, and fills in the defaults. */
  options: z.ZodType<T['options']>;
  /** By name. */
  moves: Record<string, MoveDefinition<T['view']>>;
  topics: TopicSchemas<T['topics']>;
  tasks: TaskRules<T>;

  /** For a game in which only some options allow all of `seats`: what is wrong, in English. */
  whyNotSeats?(options: T['options'], seats: number): string | null;
  rolesFor(options: T['options']): readonly T['role'][];
  playersChooseStarter(options: T['options']): boolean;
  deal(deal: Deal<T>, effects: Effects<T['fact']>): T['state'];

  stageOf(view: T['view'], seat: Seat): string;
  /** The seats without whose move the game cannot go on. */
  waitingFor(view: T['view']): Seat[];
  whyIllegal(view: T['view'], seat: Seat, move: T['move']): Refusal | null;
  legalMoves(view: T['view'], seat: Seat): T['move'][];
  /** Makes a legal move in place, and everything that follows from it without a decision. */
  apply(state: T['state'], seat: Seat, move: T['move'], effects: Effects<T['fact']>): void;
  /** What a seat may see. A spectator is `null`. */
  viewFor(state: T['state'], seat: Seat | null): T['view'];

  /** Only for a game in which the seats can have secrets from each other. */
  privacy?: {
    hidesHands(view: T['view']): boolean;
    /** The same, before the deal. */
    willHideHands(options: T['options']): boolean;
  };
  /** Whether `orders` wake the viewer for the window that is open. Without this, they always do. */
  wakes?(view: T['view'], orders: Orders): boolean;
  /** The moves that take back what a seat has agreed to in advance, for when it changes hands. */
  withdrawals?(view: T['view'], seat: Seat): T['move'][];
}
