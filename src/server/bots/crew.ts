import { randomInt } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import type { Logger } from 'pino';
import { Agenda } from '../../../bots/agenda';
import { reflex } from '../../../bots/duty';
import { Pace } from '../../../bots/pace';
import type { BotQuestion } from '../../../bots/types';
import {
  isDraft,
  judge,
  viewFor,
  waitingFor,
  type MatchMove,
  type MatchView,
  type Rules,
  type Seat,
} from '../../games/core';
import { hostedGame, type StoredState } from '../matches/hosted-games';
import type { Lease, MatchNotification } from '../storage/cluster';
import { stoodInFor } from '../matches/lineup';
import { botsOf, peopleOf, type MatchData } from '../matches/match-data';
import type { Matches } from '../matches/matches';
import type { Metrics } from '../monitoring/metrics';
import { makeMove } from '../matches/moves';
import { Refused, refused } from '../refused';
import { createYieldQueue } from '../limits/yield-queue';
import type { Think } from './pool';

export interface CrewParts {
  matches: Matches;
  think: Think;
  botPace: number;
  metrics: Metrics;
  log: Logger;
}

type Situation = Omit<BotQuestion, 'seed'> & {
  people: Seat[];
  isStandIn: boolean;
  rules: Rules;
  state: StoredState;
};

const RETRY_AFTER = 1000;
/** All crews share it: however many are due at once, a person's move waits for only one. */
const yieldInTurn = createYieldQueue();

/** What a bot that cannot think does by preference: they spend nothing, and move the game on. */
const HARMLESS_MOVES = ['pass', 'accept', 'endActions', 'endTurn'];

const isLegal = ({ rules, view, seat }: Situation, move: MatchMove | undefined) =>
  typeof move?.name === 'string' && !judge(rules, view, seat, move.name, move).refusal;

function lastResort(rules: Rules, view: MatchView, seat: Seat): MatchMove {
  const moves = isDraft(view) ? [] : rules.legalMoves(view, seat);
  return moves.find(({ name }) => HARMLESS_MOVES.includes(name)) ?? moves[randomInt(moves.length)];
}

/** The bots of one match. They move one at a time, for as long as one has something to do. */
export class Crew {
  /** Whether it waits for a claim that is held elsewhere. */
  isStandingBy = false;
  private readonly agenda: Agenda;
  /** Aborted by news, which may change what there is to do. */
  private calm = new AbortController();
  /** Of all the servers, only the one that has it runs these bots. */
  private claim: Lease | null = null;
  private dismissed = false;

  constructor(
    private readonly matchID: string,
    private readonly parts: CrewParts,
  ) {
    this.agenda = new Agenda(new Pace(parts.botPace));
  }

  hear(news: MatchNotification): void {
    if (news.type === 'moved') this.agenda.hear(news.state.deltalog![0], news.state.G);
    this.calm.abort();
  }

  /** Has it look again, though there is no news. */
  nudge(): void {
    this.calm.abort();
  }

  dismiss(): void {
    this.dismissed = true;
    this.calm.abort();
  }

  /** `onRest` is called in the same tick as the last look for news, so none can be missed. */
  async work(onRest: () => void): Promise<void> {
    let busy = true;
    while (busy || this.calm.signal.aborted) {
      await yieldInTurn();
      if (this.dismissed) break;
      this.calm = new AbortController();
      busy = await this.step().catch((error) => this.recover(error));
    }
    this.claim?.release();
    onRest();
  }

  /** Does the next thing, and says whether there was one. */
  private async step(): Promise<boolean> {
    const { store, cluster } = this.parts.matches;
    if (!this.claim || this.claim.isLost()) {
      this.agenda.clear();
      this.claim = await cluster.tryLease(this.matchID);
      this.isStandingBy = !this.claim;
      // Its holder may be a connection that is dying, and no news would tell of its end.
      if (!this.claim) return this.rest(RETRY_AFTER).then(() => true);
    }
    const { metadata, state } = await store.fetch(this.matchID, { metadata: true, state: true });
    const data: MatchData | undefined = metadata;
    if (!data || data.gameover || !(data.started || isDraft(state.G))) return false;

    if (state._stateID === 0) this.agenda.noteDeal(state.G);

    const { rules } = hostedGame(data.gameName).descriptor;
    const people = peopleOf(data).flatMap(({ id, bot }) => (bot ? [] : [id]));
    const bots = botsOf(data).map(({ id: seat, bot }): Situation => {
      const view = viewFor(rules, state.G, seat) as never;
      const isStandIn = stoodInFor(data, seat) !== undefined;
      return { game: rules.name, level: bot!, seat, view, people, isStandIn, rules, state };
    });
    for (const bot of bots) {
      const move = this.reflexOf(bot);
      if (move) return this.play(bot, move).then(() => true);
    }
    const awaited = bots.find(({ view, seat }) => waitingFor(rules, view).includes(seat));
    if (awaited) await this.followPlan(awaited);
    return awaited !== undefined;
  }

  private reflexOf(bot: Situation): MatchMove | null {
    try {
      const move = reflex(bot.game, bot.view, bot.seat, bot.isStandIn);
      if (move && !isLegal(bot, move)) throw new Error(`Illegal: ${JSON.stringify(move)}`);
      return move;
    } catch (err) {
      this.report(err, 'A bot’s reflex failed');
      return null;
    }
  }

  private async followPlan(bot: Situation): Promise<void> {
    const plan = this.agenda.planOf(bot.seat, bot.state);
    if (!plan || !isLegal(bot, plan.moves[0])) {
      const fresh = this.agenda.begin(bot.seat, bot.state._stateID);
      fresh.moves = await this.decide(bot);
      return;
    }
    const pause = this.agenda.pauseBefore(plan.moves[0]);
    if (pause > 0) return this.rest(pause);
    plan.stateID = await this.play(bot, plan.moves[0]);
    plan.moves = plan.moves.slice(1);
  }

  private async decide(bot: Situation): Promise<MatchMove[]> {
    const { rules, state, isStandIn, ...question } = bot;
    const stopTimer = this.parts.metrics.thoughts.startTimer({ game: bot.game, level: bot.level });
    try {
      const moves = await this.parts.think({ ...question, seed: randomInt(2 ** 31) });
      if (!isLegal(bot, moves[0])) throw new Error(`Illegal: ${JSON.stringify(moves[0])}`);
      return moves;
    } catch (err) {
      this.report(err, 'A bot failed to choose a move');
      return [lastResort(rules, bot.view, bot.seat)];
    } finally {
      stopTimer();
    }
  }

  private play({ seat, state }: Situation, { name, ...args }: MatchMove): Promise<number> {
    const { matchID, parts } = this;
    const stateID = state._stateID;
    return parts.matches.withLock({ matchID }, async (data) => {
      if (!data.players[seat].bot) throw refused('seatTaken', 'The bot has left this seat.');
      // Even an aside counts here: it may be this very move, from the claim's last holder.
      const { state: now } = await parts.matches.store.fetch(matchID, { state: true });
      if (now._stateID !== stateID || this.claim!.isLost()) {
        throw refused('staleState', 'The match has gone on without this crew.');
      }
      return makeMove(parts.matches, { matchID, stateID, seat, name, args }, data);
    });
  }

  /** A refusal means that the match changed under the bot, and news of that wakes it again. */
  private async recover(error: unknown): Promise<boolean> {
    this.agenda.clear();
    if (error instanceof Refused) return false;
    this.report(error, 'A bot could not move');
    await this.rest(RETRY_AFTER);
    return true;
  }

  private rest(milliseconds: number): Promise<void> {
    return setTimeout(milliseconds, undefined, { signal: this.calm.signal }).catch(() => {});
  }

  private report(err: unknown, message: string): void {
    if (!this.dismissed) this.parts.log.error({ err, matchID: this.matchID }, message);
  }
}
