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

/** A seat that a bot holds, at one moment of a match. */
export interface BotSeat {
  rules: Rules;
  seat: Seat;
  /** Its `G` is the seat's view, and it holds no other secret. */
  state: State<MatchView>;
  /** The bot plays for a person who may come back. */
  isStandIn?: boolean;
}

/** What a policy throws if it cannot be reached. The runner then asks again, and gives up no turn. */
export class BotUnavailable extends Error {}

/** What differs between the server, the browser and the arena. */
export interface Host {
  /** Awaited before each step, so that other work gets its turn. */
  beforeStep?(): Promise<void>;
  /** The bots' seats now, or none if they may not play. `signal` is aborted when the match changes. */
  read(signal: AbortSignal): BotSeat[] | Promise<BotSeat[]>;
  /** Called for a seat's first decision, and again whenever its plan has been dropped. */
  createBot(seat: BotSeat): Bot;
  /** Makes a legal move. `false` means that the match has changed since `seat` was read. */
  submit(seat: BotSeat, move: MatchMove): boolean | Promise<boolean>;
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
