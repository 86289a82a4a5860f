import type { LogEntry } from 'boardgame.io';
import { Client } from 'boardgame.io/client';
import { Local } from 'boardgame.io/multiplayer';
import {
  judge,
  waitingFor,
  type AnyMove,
  type Match,
  type MatchView,
  type Refusal,
  type Rules,
  type Seat,
} from '../../games/core';

const MATCH_ID = 'local';

/**
 * `Local` can only deal a match of its own, so ours is put into its store before the first sync.
 * Its `persist` would rewrite every match at each move, and its `bots` would see every secret.
 */
function transportFor({ rules, state, log }: Match): ReturnType<typeof Local> {
  const local = Local();
  return (options) => {
    const transport = local(options);
    const store = transport.master.storageAPI;
    if (options.playerID === undefined) {
      const metadata = { gameName: rules.name, players: {}, createdAt: 0, updatedAt: 0 };
      void store.createMatch(MATCH_ID, { initialState: state, metadata });
      void store.setState(MATCH_ID, state, log);
    }
    return transport;
  };
}

/** A match on boardgame.io's local transport. Each seat has a client, which gets only its view. */
export class LocalMatch {
  readonly rules: Rules;
  private readonly onlooker;
  private readonly clients;

  constructor(match: Match, seats: number) {
    const multiplayer = transportFor(match);
    function connect(playerID?: string) {
      const { game } = match;
      const client = Client({ game, multiplayer, playerID, matchID: MATCH_ID, debug: false });
      client.start();
      return client;
    }
    this.rules = match.rules;
    this.onlooker = connect();
    this.clients = Array.from({ length: seats }, (_, seat) => connect(String(seat)));
  }

  get stateID(): number {
    return this.onlooker.getState()!._stateID;
  }

  get log(): LogEntry[] {
    return this.onlooker.getState()!.log;
  }

  /** Each seat knows whether it is awaited, though the others may not. */
  get waitingFor(): Seat[] {
    return [...this.clients.keys()].filter((seat) => this.awaitedAsSeenBy(seat).includes(seat));
  }

  awaitedAsSeenBy(seat: Seat | null): Seat[] {
    return waitingFor(this.rules, this.view(seat));
  }

  view(seat: Seat | null): MatchView {
    return (seat === null ? this.onlooker : this.clients[seat]).getState()!.G;
  }

  whyNot(seat: Seat, move: AnyMove): Refusal | null {
    return judge(this.rules, this.view(seat), seat, move.name, move).refusal ?? null;
  }

  /** The transport answers at once, but never says why it refused a move. */
  play(seat: Seat, move: AnyMove): Refusal | null {
    const refusal = this.whyNot(seat, move);
    if (refusal) return refusal;
    const { name, ...args } = move;
    const before = this.stateID;
    this.clients[seat].moves[name](args);
    if (this.stateID === before) throw new Error(`The rules allow ${name}, but it was not made.`);
    return null;
  }
}
