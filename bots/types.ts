import type { GameTypes, MatchMove, MatchView, PlayView, Seat } from '../src/games/core';
import type { Reviewer } from './review/types';

/** The bots that a table can seat. The first is the default. */
export const BOT_LEVELS = ['expert', 'quick'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** By seat. */
export const BOT_NAMES = ['Beacon', 'Compass', 'Lantern', 'Sextant', 'Anchor'];

/** All that a bot is told. It is plain JSON, so that it can cross to a worker. */
export interface BotQuestion {
  game: string;
  level: BotLevel;
  seat: Seat;
  /** What this seat may see, and nothing more. */
  view: MatchView;
  /** The same question with the same seed gets the same answer. */
  seed: number;
  /** As in `Thinking`. */
  people?: Seat[];
  /** As in `Thinking`. */
  effort?: number;
}

/**
 * The seat's next moves, at least one. They may be played one after another without asking
 * again, as long as nobody else moves in between.
 */
export type BotAnswer = MatchMove[];

export interface Thinking {
  seed: number;
  /** For a bot that searches: how many iterations it may spend on one decision. */
  budget?: number;
  /** From 0 to 1, the default: the share of its usual budget that a busy server can spare. */
  effort?: number;
  /** The seats that people hold. With none, a bot explains and suggests nothing. */
  people?: Seat[];
}

/** Asked only when the game waits for `seat`. It returns moves as in `BotAnswer`. */
export type Policy<T extends GameTypes = GameTypes> = {
  // Declared as a method, so that one game's policy can stand in a table of every game's.
  decide(view: PlayView<T>, seat: Seat, thinking: Thinking): MatchMove<T>[];
}['decide'];

export interface Hint<T extends GameTypes = GameTypes> {
  moves: T['move'][];
  /** Of winning, from 0 to 1, if bots played every seat from there on. */
  chance: number;
}

/** What `bots/<game>/index.ts` offers. */
export interface GameBots<T extends GameTypes = GameTypes> {
  /** Builds a level's policy. It may allocate, so it is called once a thread. */
  policy(level: BotLevel): Policy<T>;
  /** The best few plans for a seat that the game is waiting for, best first. */
  hints(view: PlayView<T>, seat: Seat, thinking: Thinking): Hint<T>[];
  /** Builds what judges a finished match. It allocates. */
  reviewer(): Reviewer<T>;
}

/** What `bots/<game>/automatic-move.ts` offers: a move owed to the table that takes no thought. */
export type AutomaticMove<T extends GameTypes = GameTypes> = {
  /** A stand-in plays the seat of a person who may come back. */
  decide(view: PlayView<T>, seat: Seat, isStandIn?: boolean): T['move'] | null;
}['decide'];
