import type { MatchMove, MatchView, Seat } from '../src/games/core';

/** The bots that a table can seat. The first is the default. */
export const BOT_LEVELS = ['quick'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** All that a bot is told. It is plain JSON, so that it can cross to a worker. */
export interface BotQuestion {
  game: string;
  level: BotLevel;
  seat: Seat;
  /** What this seat may see, and nothing more. */
  view: MatchView;
  /** The same question with the same seed gets the same answer. */
  seed: number;
}

/**
 * The seat's next moves, at least one. They may be played one after another without asking
 * again, as long as nobody else moves in between.
 */
export type BotAnswer = MatchMove[];
