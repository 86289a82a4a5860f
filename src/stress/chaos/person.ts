import type { LogEntry } from 'boardgame.io';
import { io, type Socket } from 'socket.io-client';
import { waitingFor, type PlayView, type Rules } from '../../games/core';
import type { MoveAnswer, OwnSeat, SeatProof } from '../../protocol';
import { updateMessage } from '../requests';
import type { Picker } from '../seeded-pick';
import type { Intent, Observations } from './audit';

interface SeenState {
  G: PlayView;
  _stateID: number;
}

export interface MatchContext {
  rules: Rules;
  matchID: string;
  urls: string[];
  observations: Observations;
  pick: Picker;
  slow: boolean;
}

const ACT_EVERY = 100;
export const RECONNECT_AFTER = 200;

/**
 * A player with two tabs, each on any server, who sends every move from both and repeats
 * it until it is answered. Like the stock client, a tab asks for the state only when it connects.
 * At a slow table they move only once their clock runs, and leave the other passes to the server.
 */
export class Person {
  private readonly tabs: Socket[] = [];
  private state?: SeenState;
  private intent?: Intent;
  /** The last state on which their clock ran. */
  private awaitedOn = -1;
  private unanswered = 0;
  private left = false;
  private readonly timer = setInterval(() => this.act(), ACT_EVERY);

  constructor(
    private readonly match: MatchContext,
    private readonly proof: SeatProof,
  ) {
    this.connect(0);
    this.connect(1);
  }

  get stateID(): number {
    return this.state?._stateID ?? -1;
  }

  get finished(): boolean {
    return Boolean(this.state?.G.result);
  }

  describe(): string {
    const tabs = this.tabs.map(({ connected, io: { engine, opts } }) => {
      const { name, readyState } = engine.transport as unknown as Record<string, string>;
      return `${connected ? 'connected to' : 'connecting to'} ${opts.port} (${name} ${readyState})`;
    });
    return `seat ${this.proof.playerID} has seen ${this.stateID}, awaits ${this.unanswered} answers, and is ${tabs.join(' and ')}`;
  }

  dropSockets(): void {
    // A connection closed by hand while it opens raises no error, though one that really drops does.
    for (const { io } of this.tabs) if (io.engine.readyState === 'open') io.engine.close();
  }

  leave(): void {
    this.left = true;
    clearInterval(this.timer);
    for (const tab of this.tabs) tab.close();
  }

  private connect(tab: number): void {
    if (this.left) return;
    const { rules, matchID, urls, pick } = this.match;
    const socket = io(`${pick(urls)}/${rules.name}`, { forceNew: true, reconnection: false });
    this.tabs[tab] = socket;
    const reconnect = () => {
      socket.off().close();
      setTimeout(() => this.connect(tab), RECONNECT_AFTER);
    };
    socket.on('connect_error', reconnect).on('disconnect', reconnect);
    socket.on('connect', () => {
      socket.emit('sync', matchID, this.proof.playerID, this.proof.credentials);
    });
    let stateID = -1;
    const see = (state: SeenState, log: LogEntry[]) => {
      stateID = state._stateID;
      this.see(state, log);
    };
    socket.on('sync', (_, { state, log }) => see(state, log));
    socket.on('update', (_, state, log) => see(state, log));
    socket.on('seat', (_, seat) => this.seeClock(stateID, seat));
  }

  private seeClock(stateID: number, { dueAt }: OwnSeat): void {
    if (dueAt === undefined) return;
    this.match.observations.deadlines.push({ playerID: this.proof.playerID, stateID, dueAt });
    this.awaitedOn = Math.max(this.awaitedOn, stateID);
  }

  private see(state: SeenState, log: LogEntry[]): void {
    for (const entry of log) this.match.observations.seen.add(JSON.stringify(entry));
    if (state._stateID > this.stateID) this.state = state;
  }

  private act(): void {
    const { rules, matchID, observations, pick, slow } = this.match;
    const { state, proof } = this;
    const seat = Number(proof.playerID);
    if (!state || this.unanswered > 0 || !waitingFor(rules, state.G).includes(seat)) return;
    if (slow && this.awaitedOn !== state._stateID) return;
    if (this.intent?.stateID !== state._stateID) {
      const move = pick(rules.legalMoves(state.G, seat));
      this.intent = { playerID: proof.playerID, stateID: state._stateID, move, made: new Set() };
      observations.intents.push(this.intent);
    }
    const { move, stateID, made } = this.intent;
    for (const tab of this.tabs.filter(({ connected }) => connected)) {
      this.unanswered++;
      tab
        .emitWithAck('update', ...updateMessage(matchID, proof, move, stateID))
        .then((answer: MoveAnswer) => answer.ok && made.add(answer.stateID))
        .catch(() => {})
        .finally(() => this.unanswered--);
    }
  }
}
