import { randomInt } from 'node:crypto';
import type { Logger } from 'pino';
import {
  Pace,
  PolicyBot,
  Runner,
  sleep,
  stateSeenBy,
  type BotSeat,
  type Due,
  type Host,
} from '../../../bots/runner';
import type { BotQuestion } from '../../../bots/types';
import { isDraft, viewFor, type MatchMove, type PlayView, type Seat } from '../../games/core';
import { createYieldQueue } from '../limits/yield-queue';
import { hostedGame, type StoredState } from '../matches/hosted-games';
import { stoodInFor } from '../matches/lineup';
import { botsOf, peopleOf, type MatchData } from '../matches/match-data';
import type { Matches } from '../matches/matches';
import { makeMoves, type SeatMove } from '../matches/moves';
import type { Metrics } from '../monitoring/metrics';
import { Refused } from '../refused';
import type { Lease } from '../storage/cluster';
import { UnreadableMatch } from '../storage/versions';
import type { Think } from './pool';

export interface BotServices {
  matches: Matches;
  think: Think;
  botPace: number;
  metrics: Metrics;
  log: Logger;
}

const RETRY_LEASE_AFTER = 1000;
/** All matches share it: however many bots are due at once, a person's move waits for only one. */
const yieldInTurn = createYieldQueue();

const peopleIn = (data: MatchData): Seat[] =>
  peopleOf(data).flatMap(({ id, bot }) => (bot ? [] : [id]));

/** The server's host for the bots of one match. */
export class MatchBots implements Host {
  readonly runner: Runner;
  /** Another server has the lease. */
  isStandingBy = false;
  private readonly pace: Pace;
  /** Of all the servers, only the one that has it runs these bots. */
  private lease: Lease | null = null;
  /** As of the last `read`. */
  private last: { data: MatchData; state: StoredState } | undefined;
  private isClosed = false;

  constructor(
    private readonly matchID: string,
    private readonly services: BotServices,
    private readonly onFinished: () => void,
  ) {
    this.pace = new Pace(services.botPace);
    this.runner = new Runner(this, { pace: this.pace });
  }

  /** For a server that is shutting down, where failures are to be expected. */
  close(): void {
    this.isClosed = true;
    this.runner.stop();
  }

  beforeStep(): Promise<void> {
    return yieldInTurn();
  }

  async read(signal: AbortSignal): Promise<BotSeat[]> {
    while (!(await this.takeLease())) {
      // The holder may be a connection that is dying, and no notification would tell of its end.
      await sleep(RETRY_LEASE_AFTER, signal);
      if (signal.aborted) return [];
    }
    const stored = await this.fetchIfReadable();
    const data = stored?.metadata as MatchData | undefined;
    if (!stored || !data) return [];
    const { state } = stored;
    this.last = { data, state };
    if (data.gameover || !(data.started || isDraft(state.G))) return [];
    if (state._stateID === 0) this.pace.noteDeal(state.G);

    const { rules } = hostedGame(data.gameName).descriptor;
    return botsOf(data).map(({ id: seat }) => ({
      rules,
      seat,
      state: stateSeenBy(rules, state, seat),
      people: peopleIn(data),
      isStandIn: stoodInFor(data, seat) !== undefined,
    }));
  }

  createBot({ rules }: BotSeat): PolicyBot {
    return new PolicyBot({
      rules,
      policy: (view, seat, { seed }) => this.think({ view, seat, seed }),
      replans: true,
    });
  }

  talk({ rules, seat }: BotSeat, { kind }: Due): Promise<MatchMove[]> {
    const view = viewFor(rules, this.last!.state.G, null) as PlayView;
    return this.think({ view, seat, seed: randomInt(2 ** 31), talk: kind });
  }

  async submit({ seat, state }: BotSeat, moves: MatchMove[]): Promise<boolean> {
    const { matchID } = this;
    const { matches } = this.services;
    const stateID = state._stateID;
    try {
      return await matches.withLock({ matchID }, async (data) => {
        const { state: now } = await matches.store.fetch(matchID, { state: true });
        // Even an aside counts here: it may be this very move, from the lease's last holder.
        if (!data.players[seat].bot || now._stateID !== stateID || this.lease!.isLost())
          return false;
        const seatMoves = moves.map((move): SeatMove => [seat, move]);
        await makeMoves(matches, { matchID, stateID }, seatMoves, data);
        return true;
      });
    } catch (error) {
      if (error instanceof Refused) return false;
      throw error;
    }
  }

  onFailure(err: unknown, summary: string): void {
    if (!this.isClosed) this.services.log.error({ err, matchID: this.matchID }, summary);
  }

  onIdle(): void {
    this.lease?.release();
    this.onFinished();
  }

  private async takeLease(): Promise<boolean> {
    if (!this.lease || this.lease.isLost()) {
      this.runner.dropPlans();
      this.lease = await this.services.matches.cluster.tryLease(this.matchID);
      this.isStandingBy = !this.lease;
    }
    return !this.isStandingBy;
  }

  /** Retrying an unreadable match would keep the lease from a server that can read it. */
  private async fetchIfReadable() {
    const { store } = this.services.matches;
    try {
      return await store.fetch(this.matchID, { metadata: true, state: true });
    } catch (error) {
      if (error instanceof UnreadableMatch) return undefined;
      throw error;
    }
  }

  private async think(question: Omit<BotQuestion, 'game' | 'level' | 'people'>) {
    const { data } = this.last!;
    const [game, level] = [data.gameName, data.players[question.seat].bot!];
    const stopTimer = this.services.metrics.thoughts.startTimer({ game, level });
    try {
      return await this.services.think({ ...question, game, level, people: peopleIn(data) });
    } finally {
      stopTimer();
    }
  }
}
