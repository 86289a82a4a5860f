import type { GameTypes, MatchMove, PlayView, Seat } from '../src/games/core';
import type { Assignment, Remark, SayMove } from '../src/games/core/talk';
import type { Candidate } from './analysis/types';
import type { AnyPartnerGame } from './partner/types';
import type { Reviewer } from './review/types';
import type { Model, SearchSettings } from './search';
import type { Due } from './team/due';

/** The bots that a table can seat. The first is the default. */
export const BOT_LEVELS = ['expert', 'quick'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

export const isBotLevel = (name: string): name is BotLevel =>
  BOT_LEVELS.some((level) => level === name);

/** The `timeLimit` in a browser. A laptop's whole budget takes a small part of it. */
export const DEVICE_TIME_LIMIT = 700;

/** The daily challenge can have no time limit, so its budget is one that a phone can afford. */
export const DAILY_BUDGET = 48;

/** By seat. */
export const BOT_NAMES = ['Beacon', 'Compass', 'Lantern', 'Sextant', 'Anchor'];

/** All that a bot is told. It is plain JSON, so that it can cross to a worker. */
export interface BotQuestion extends Thinking {
  game: string;
  level: BotLevel;
  seat: Seat;
  /** What this seat may see, and nothing more. For talk, what a spectator may. */
  view: PlayView;
  /** With this, the bot is asked for what it owes the table, and not for its move. */
  talk?: Due['kind'];
}

/**
 * The seat's next moves, at least one. They may be played one after another without asking
 * again, as long as nobody else moves in between.
 */
export type BotAnswer = MatchMove[];

export interface Thinking {
  /** The same question with the same seed gets the same answer. */
  seed: number;
  /** For a bot that searches: how many iterations it may spend on one decision. */
  budget?: number;
  /** From 0 to 1, the default: the share of its usual budget that a busy server can spare. */
  effort?: number;
  /** The most ms for one search, so that a slow device thinks less rather than longer. */
  timeLimit?: number;
  /** The seats that people hold. With none, a bot explains and suggests nothing. */
  people?: Seat[];
}

/** Asked only when the game waits for `seat`. It returns moves as in `BotAnswer`. */
export type Policy<T extends GameTypes = GameTypes> = {
  // Declared as a method, so that one game's policy can stand in a table of every game's.
  decide(view: PlayView<T>, seat: Seat, thinking: Thinking): MatchMove<T>[];
}['decide'];

export interface Hint<T extends GameTypes = GameTypes> {
  /** The seat's own. */
  moves: T['move'][];
  /** What a teammate must do before `moves[at]`, such as play an event, and its move for that. */
  favor?: Assignment<T> & { at: number; move: T['move'] };
  /** Of winning, from 0 to 1, if bots played every seat from there on. */
  chance: number;
}

/** A turn that a person has tried out. */
export interface Sketch<T extends GameTypes = GameTypes> {
  /** The seat's view after the moves that need no chance. */
  view: T['view'];
  /** The move that then leaves the rest to chance. Without one, the turn ends at `view`. */
  last: T['move'] | null;
}

/** How a turn is likely to go on. */
export interface Prospect<T extends GameTypes = GameTypes> {
  chance: number;
  /** For each other seat, in the order of play, what it is likely to do in its next turn. */
  replies: { seat: Seat; assignments: Assignment<T>[] }[];
}

export interface WhatIf<T extends GameTypes = GameTypes> {
  sketch: Prospect<T>;
  hint: Prospect<T> & Hint<T>;
}

/** The part of a game's bots that holds the model and the weights. */
export interface GameAi<T extends GameTypes = GameTypes> {
  /** Builds a level's policy. It may allocate, so it is called once a thread. */
  policy(level: BotLevel): Policy<T>;
  /** The best few plans for a seat that the game is waiting for, best first. */
  hints(view: PlayView<T>, seat: Seat, thinking: Thinking): Hint<T>[];
  /** For an analysis: every plan that was weighed for such a seat, with its teammates' help. */
  plans(view: PlayView<T>, seat: Seat, thinking: Thinking): Candidate<T>[];
  /** What a bot owes the table (`dueFrom`), on anyone's turn. `view` is a spectator's. */
  talk(view: PlayView<T>, seat: Seat, thinking: Thinking): SayMove<T>[];
  /** For the seat on turn, in step `actions`. */
  whatIf(view: PlayView<T>, sketched: Sketch<T>, thinking: Thinking): WhatIf<T>;
  /** Builds what judges a finished match. It allocates. */
  reviewer(): Reviewer<T>;
}

/** What training, calibration and the benchmark need from a game. */
export interface Learnable<State = unknown> {
  createModel(): Model<State>;
  /** The same model, if the benchmark's games are to be dealt in another way than training's. */
  createBenchmarkModel?(): Model<State>;
  /** For the benchmark: makes each move that a plan may start with, on a copy, and counts them. */
  tryEveryMove(decision: State): number;
  /** The search that the game's `expert` plays with. */
  budget: number;
  settings?: Partial<SearchSettings>;
}

/** A move that a bot makes at once and without search, whoever the game is waiting for. */
export type AutomaticMove<T extends GameTypes = GameTypes> = {
  /** A stand-in plays the seat of a person who may come back. */
  decide(view: PlayView<T>, seat: Seat, isStandIn?: boolean): T['move'] | null;
}['decide'];

/** A flag of the arena that sets the game's option of the same name. */
export interface ArenaFlag {
  /** Such as `--epidemics <count>`. */
  usage: string;
  help: string;
  isNumber?: boolean;
}

/** A game's manifest for bots. The server and the page both import it, so large parts load on demand. */
export interface GameBots<T extends GameTypes = GameTypes> {
  automaticMove?: AutomaticMove<T>;
  /** What a bot says just after such a move, where people listen. `view` is from before it. */
  explainAutomatic?(view: PlayView<T>, seat: Seat, move: T['move']): Remark<T> | null;
  /** Gives up the rest of a turn. It is played for a bot that has failed. */
  endTurn: T['move'];
  arenaFlags: ArenaFlag[];
  /** How far a game came, for the arena's `--results`. */
  progress(view: T['view']): { cures: number; outbreaks: number };
  loadAi(): Promise<GameAi<T>>;
  /** Its weights are in `bots/<game>/weights.generated.json`. */
  loadLearnable(): Promise<Learnable>;
  /** For the arena's `--partner`. */
  loadPartner(): Promise<AnyPartnerGame>;
}
