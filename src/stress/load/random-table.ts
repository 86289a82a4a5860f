import { setTimeout } from 'node:timers/promises';
import { io, type Socket } from 'socket.io-client';
import { waitingFor, type PlayView, type Rules } from '../../games/core';
import { pandemic } from '../../games/pandemic';
import type { SeatProof } from '../../protocol';
import { joinMatch, post, updateMessage } from '../requests';
import type { Picker } from '../seeded-pick';

const rules: Rules = pandemic.rules;
const SEATS = 4;
const GIVE_UP_AFTER = 60_000;
const OPENED_AT_ONCE = 10;

interface Seat {
  proof: SeatProof;
  socket: Socket;
  state?: { G: PlayView; _stateID: number };
}

export async function createMatch(url: string, setupData: object = {}): Promise<string> {
  const request = { numPlayers: SEATS, setupData: { randomRoles: true, ...setupData } };
  return (await post<{ matchID: string }>(`${url}/games/${rules.name}/create`, request)).matchID;
}

/** Four people who play Pandemic at random, in stock messages that either server understands. */
export class RandomTable {
  private readonly seats: Seat[] = [];
  private onChange = () => {};
  private failure?: string;

  private constructor(
    readonly matchID: string,
    private readonly pick: Picker,
  ) {}

  static async open(url: string, pick: Picker): Promise<RandomTable> {
    const table = new RandomTable(await createMatch(url), pick);
    const proofs = [];
    for (let seat = 0; seat < SEATS; seat++) {
      proofs.push(await joinMatch(`${url}/games/${rules.name}/${table.matchID}`, `Seat ${seat}`));
    }
    for (const proof of proofs) table.sit(url, proof);
    await table.everyoneSees(0);
    return table;
  }

  get proofs(): SeatProof[] {
    return this.seats.map(({ proof }) => proof);
  }

  get finished(): boolean {
    return Boolean(this.seats[0].state!.G.result);
  }

  /** Makes a move, and returns the milliseconds until the last seat had seen it. */
  async move(): Promise<number> {
    const [mover] = waitingFor(rules, this.seats[0].state!.G);
    const { socket, proof, state } = this.seats[mover];
    const move = this.pick(rules.legalMoves(state!.G, mover));
    const start = performance.now();
    socket.emit('update', ...updateMessage(this.matchID, proof, move, state!._stateID));
    await this.everyoneSees(state!._stateID + 1);
    return performance.now() - start;
  }

  close(): void {
    for (const { socket } of this.seats) socket.close();
  }

  private sit(url: string, proof: SeatProof): void {
    const options = { transports: ['websocket'], forceNew: true, reconnection: false };
    const socket = io(`${url}/${rules.name}`, { ...options, timeout: GIVE_UP_AFTER });
    const seat: Seat = { proof, socket };
    this.seats.push(seat);
    const see = (state: Seat['state']) => ((seat.state = state), this.onChange());
    socket.on('sync', (_, { state }) => see(state)).on('update', (_, state) => see(state));
    for (const event of ['connect_error', 'disconnect', 'refused']) {
      socket.on(event, () => ((this.failure ??= event), this.onChange()));
    }
    socket.emit('sync', this.matchID, proof.playerID, proof.credentials, SEATS);
  }

  private everyoneSees(stateID: number): Promise<void> {
    let timer: NodeJS.Timeout;
    return new Promise<void>((resolve, reject) => {
      const fail = (cause: string) => reject(new Error(`A table failed: ${cause}.`));
      timer = globalThis.setTimeout(fail, GIVE_UP_AFTER, 'no answer');
      this.onChange = () => {
        if (this.failure) fail(this.failure);
        else if (this.seats.every(({ state }) => state?._stateID === stateID)) resolve();
      };
      this.onChange();
    }).finally(() => clearTimeout(timer));
  }
}

export async function openTables(url: string, count: number, pick: Picker): Promise<RandomTable[]> {
  const tables: RandomTable[] = [];
  while (tables.length < count) {
    const length = Math.min(OPENED_AT_ONCE, count - tables.length);
    tables.push(...(await Promise.all(Array.from({ length }, () => RandomTable.open(url, pick)))));
  }
  return tables;
}

/** Every table moves as fast as it is answered. Returns how many moves were made. */
export async function playFlatOut(tables: RandomTable[], movesEach: number): Promise<number> {
  let moves = 0;
  const play = async (table: RandomTable) => {
    for (let made = 0; made < movesEach && !table.finished; made++, moves++) await table.move();
  };
  await Promise.all(tables.map(play));
  return moves;
}

/** Every table moves once an `interval`, evenly spread, whether or not the others are answered. */
export async function playSteadily(tables: RandomTable[], interval: number, duration: number) {
  const latencies: number[] = [];
  const start = performance.now();
  const play = async (table: RandomTable, index: number) => {
    for (let due = (interval * index) / tables.length; due < duration; due += interval) {
      await setTimeout(Math.max(0, start + due - performance.now()));
      if (!table.finished) latencies.push(await table.move());
    }
  };
  const outcomes = await Promise.allSettled(tables.map(play));
  const errors = outcomes.filter(({ status }) => status === 'rejected').length;
  return { latencies, errors, seconds: (performance.now() - start) / 1000 };
}
