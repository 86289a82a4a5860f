import type { LogEntry } from 'boardgame.io';
import type { Bot } from 'boardgame.io/ai';
import {
  fromAction,
  isFresh,
  isSay,
  waitingFor,
  type MatchMove,
  type MatchView,
  type Seat,
} from '../../src/games/core';
import { BotUnavailable, type BotSeat, type Host } from './host';
import { assertLegal, automaticMove, refusalOf, safeMove } from './moves';
import { Pace } from './pace';
import { PolicyBot } from './policy-bot';
import { sleep } from './sleep';

const RETRY_AFTER = 1000;

interface RunnerOptions {
  /** With none, bots never pause. */
  pace?: Pace;
  skipsAutomaticMoves?: boolean;
}

/** A seat's bot, which holds the rest of its plan, and the move that it has chosen but not made. */
interface Player {
  bot: Bot;
  chosen?: { move: MatchMove; stateID: number };
}

/** Plays the bot seats of one match, a move at a time, for as long as one has something to do. */
export class Runner {
  /** Time by the clock that the bots have spent on choosing moves. */
  thinkingMs = 0;
  private readonly pace: Pace;
  private readonly players = new Map<Seat, Player>();
  /** Aborted when the match may have changed since it was read. */
  private changed = new AbortController();
  private loop: Promise<void> | null = null;
  private isStopped = false;

  constructor(
    private readonly host: Host,
    private readonly options: RunnerOptions = {},
  ) {
    this.pace = options.pace ?? new Pace(0);
  }

  /** Call it whenever the match may have changed. It resolves once the runner is idle. */
  run(): Promise<void> {
    this.isStopped = false;
    this.changed.abort();
    return (this.loop ??= this.stepUntilIdle());
  }

  /** No move is made until the next `run`. Plans are kept. */
  stop(): void {
    this.isStopped = true;
    this.changed.abort();
  }

  /** Takes in anybody's move, and the state that it led to. */
  noteMove(entry: LogEntry, G: MatchView): void {
    this.pace.noteMove(entry, G);
    if (!isSay(fromAction(entry.action))) return;
    // A remark may be a request, which the others' plans took no account of.
    for (const seat of this.players.keys()) {
      if (String(seat) !== entry.action.payload.playerID) this.players.delete(seat);
    }
  }

  dropPlans(): void {
    this.players.clear();
  }

  private async stepUntilIdle(): Promise<void> {
    for (let isBusy = true; isBusy || this.changed.signal.aborted;) {
      await this.host.beforeStep?.();
      if (this.isStopped) break;
      this.changed = new AbortController();
      isBusy = await this.step().catch((error) => this.recover(error));
    }
    this.loop = null;
    this.host.onIdle?.();
  }

  /** Does the next thing, and says whether there was one. */
  private async step(): Promise<boolean> {
    const seats = await this.host.read(this.changed.signal);
    if (this.isStopped) return false;
    for (const seat of seats) {
      const move = this.automaticMoveOf(seat);
      if (move) return this.submit(seat, move);
    }
    const awaited = seats.find(({ rules, state, seat }) =>
      waitingFor(rules, state.G).includes(seat),
    );
    return awaited ? this.advance(awaited) : false;
  }

  private automaticMoveOf(seat: BotSeat): MatchMove | null {
    if (this.options.skipsAutomaticMoves) return null;
    try {
      const move = automaticMove(seat);
      if (move) assertLegal(seat, move);
      return move;
    } catch (error) {
      this.host.onFailure(error, 'A bot’s automatic move failed');
      return null;
    }
  }

  /** Thinks, pauses or moves. The match is read again after each, since it may change meanwhile. */
  private async advance(botSeat: BotSeat): Promise<boolean> {
    const { rules, seat, state } = botSeat;
    if (!this.players.has(seat)) this.players.set(seat, { bot: this.host.createBot(botSeat) });
    const player = this.players.get(seat)!;
    if (!player.chosen) {
      player.chosen = { move: await this.choose(player.bot, botSeat), stateID: state._stateID };
      return true;
    }

    const { move, stateID } = player.chosen;
    if (stateID !== state._stateID && (!isFresh(state, stateID) || refusalOf(botSeat, move))) {
      this.players.delete(seat);
      return true;
    }
    const pause = this.pace.pauseBefore(rules, move);
    if (pause > 0) {
      await sleep(pause, this.changed.signal);
      return true;
    }
    player.chosen = undefined;
    if (player.bot instanceof PolicyBot) player.bot.continueFrom(state._stateID + 1);
    return this.submit(botSeat, move);
  }

  private async choose(bot: Bot, botSeat: BotSeat): Promise<MatchMove> {
    const started = performance.now();
    try {
      const { action } = await bot.play(botSeat.state, String(botSeat.seat));
      this.thinkingMs += performance.now() - started;
      const move = fromAction(action);
      assertLegal(botSeat, move);
      return move;
    } catch (error) {
      if (error instanceof BotUnavailable) throw error;
      this.host.onFailure(error, 'A bot failed to choose a move');
      if (bot instanceof PolicyBot) bot.dropPlan();
      return safeMove(botSeat);
    }
  }

  /** After a refusal there is nothing to do until the host tells of the change that caused it. */
  private async submit(seat: BotSeat, move: MatchMove): Promise<boolean> {
    const isMade = await this.host.submit(seat, move);
    if (!isMade) this.dropPlans();
    return isMade;
  }

  private async recover(error: unknown): Promise<boolean> {
    this.dropPlans();
    this.host.onFailure(error, 'A bot could not move');
    await sleep(RETRY_AFTER, this.changed.signal);
    return true;
  }
}
