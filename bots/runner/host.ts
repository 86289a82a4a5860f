import type { State } from 'boardgame.io';
import type { Bot } from 'boardgame.io/ai';
import {
  viewFor,
  type MatchMove,
  type MatchState,
  type MatchView,
  type Rules,
  type Seat,
} from '../../src/games/core';
import type { Due } from '../team/due';

/** A seat that a bot holds, at one moment of a match. */
export interface BotSeat {
  rules: Rules;
  seat: Seat;
  /** Its `G` is the seat's view, and it holds no other secret. */
  state: State<MatchView>;
  /** The seats that people hold. */
  people: Seat[];
  /** The bot is never asked to talk out of turn. */
  isSilent?: boolean;
  /** The bot makes no move for now, though it answers. */
  mayOnlyTalk?: boolean;
  /** The bot plays for a person who may come back. */
  isStandIn?: boolean;
}

/** What a policy throws if it cannot be reached. The runner then asks again, and gives up no turn. */
export class BotUnavailable extends Error {}

/** What differs between the server, the browser and the arena. */
export interface Host {
  /** Awaited before each step, so that other work gets its turn. */
  beforeStep?(): void | Promise<void>;
  /** The bots' seats now, or none if they may not play. `signal` is aborted when the match changes. */
  read(signal: AbortSignal): BotSeat[] | Promise<BotSeat[]>;
  /** Called for a seat's first decision, and again after `Runner.dropPlans`. */
  createBot(seat: BotSeat): Bot;
  /** Asks a bot for what it owes the table, with a spectator's view of the match as last read. */
  talk(seat: BotSeat, due: Due): MatchMove[] | Promise<MatchMove[]>;
  /**
   * Makes legal moves with nobody else's between them, as far as the end of the game. `false`
   * means that the match has changed since `seat` was read.
   */
  submit(seat: BotSeat, moves: MatchMove[]): boolean | Promise<boolean>;
  /** The match goes on after a failure, unless this throws. */
  onFailure(error: unknown, summary: string): void;
  /** The runner has nothing left to do. It is called in the tick in which that was last checked. */
  onIdle?(): void;
}

/** A boardgame.io state without its secrets: `plugins` holds the seed of all chance. */
export const stateSeenBy = (
  rules: Rules,
  state: State<MatchState>,
  seat: Seat,
): State<MatchView> => ({
  ...state,
  G: viewFor(rules, state.G, seat),
  plugins: {},
  deltalog: [],
});
