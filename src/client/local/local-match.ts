import type { LogEntry, State } from 'boardgame.io';
import { Client } from 'boardgame.io/client';
import { Local } from 'boardgame.io/multiplayer';
import {
  validateMove,
  waitingFor,
  type AnyMove,
  type GameDescriptor,
  type Match,
  type MatchView,
  type Refusal,
  type Rules,
  type Seat,
} from '../../games/core';
import { whyPastLimit } from '../../games/core/move-limit';
import { writeRecord, type RecordFile } from '../../records';
import type { Restored } from './restore';
import { peopleIn } from './save';

const MATCH_ID = 'local';

/**
 * `Local` cannot resume a match, so the match is put into its store before the first sync.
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
  readonly descriptor: GameDescriptor;
  readonly rules: Rules;
  /** The seats that are not bots'. */
  readonly people: Seat[];
  private readonly initialState: State;
  private readonly spectator;
  private readonly clients;

  constructor({ save, descriptor, match }: Restored) {
    const multiplayer = transportFor(match);
    function connect(playerID?: string) {
      const { game } = match;
      const client = Client({ game, multiplayer, playerID, matchID: MATCH_ID, debug: false });
      client.start();
      return client;
    }
    this.descriptor = descriptor;
    this.rules = match.rules;
    this.people = peopleIn(save.seats);
    this.initialState = match.initialState;
    this.spectator = connect();
    this.clients = save.seats.map((_, seat) => connect(String(seat)));
  }

  get stateID(): number {
    return this.spectator.getState()!._stateID;
  }

  get log(): LogEntry[] {
    return this.spectator.getState()!.log;
  }

  /** Each seat knows whether it is awaited, though the others may not. */
  get waitingFor(): Seat[] {
    return [...this.clients.keys()].filter((seat) => this.awaitedAsSeenBy(seat).includes(seat));
  }

  get awaitedPeople(): Seat[] {
    return this.waitingFor.filter((seat) => this.people.includes(seat));
  }

  awaitedAsSeenBy(seat: Seat | null): Seat[] {
    return waitingFor(this.rules, this.view(seat));
  }

  view(seat: Seat | null): MatchView {
    return (seat === null ? this.spectator : this.clients[seat]).getState()!.G;
  }

  stateSeenBy(seat: Seat): State<MatchView> {
    return this.clients[seat].getState()!;
  }

  whyNot(seat: Seat, move: AnyMove): Refusal | null {
    return validateMove(this.rules, this.view(seat), seat, move.name, move).refusal ?? null;
  }

  /** The transport answers at once, but never says why it refused a move. */
  play(seat: Seat, move: AnyMove): Refusal | null {
    const refusal = this.whyNot(seat, move) ?? this.whyPastLimit(seat, move);
    if (refusal) return refusal;
    const { name, ...args } = move;
    const before = this.stateID;
    this.clients[seat].moves[name](args);
    if (this.stateID === before) throw new Error(`The rules allow ${name}, but it was not made.`);
    return null;
  }

  record(): RecordFile {
    return writeRecord(this.descriptor, { initialState: this.initialState, log: this.log });
  }

  private whyPastLimit(seat: Seat, move: AnyMove): Refusal | null {
    const attempt = { stateID: this.stateID, view: this.view(seat), seat, move };
    return whyPastLimit(this.descriptor, { ...attempt, isBot: !this.people.includes(seat) });
  }
}
