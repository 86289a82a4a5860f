import type { LogEntry } from 'boardgame.io';
import { waitingFor, type MatchMove, type MatchView, type Seat } from '../../src/games/core';
import type { BotSeat, Host } from './host';
import { assertLegal, automaticMove, remarksOn } from './moves';
import { Pace } from './pace';
import { Player } from './player';
import { sleep } from './sleep';
import { Talker } from './talker';
import type { Thought } from './thought';

const RETRY_AFTER = 1000;

interface RunnerOptions {
  /** With none, bots never pause. */
  pace?: Pace;
  skipsAutomaticMoves?: boolean;
}

/** Plays the bot seats of one match, a move at a time, for as long as one has something to do. */
export class Runner {
  /** Time by the clock that the bots have spent on choosing moves. */
  thinkingMs = 0;
  /** How many times they have chosen. */
  decisions = 0;
  private readonly pace: Pace;
  private readonly talker: Talker;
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
    this.talker = new Talker(host);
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
    for (const seat of seats) this.players.get(seat.seat)?.notice(seat);
    const movers = seats.filter(({ mayOnlyTalk }) => !mayOnlyTalk);
    for (const seat of movers) {
      const move = this.automaticMoveOf(seat);
      if (move) return this.submit(seat, [move, ...remarksOn(seat, move)]);
    }
    const speech = this.talker.next(seats);
    if (speech) {
      const { seat, thought } = speech;
      return thought.moves ? this.submit(seat, thought.moves) : this.waitFor(thought);
    }
    const awaited = movers.find(({ rules, state, seat }) =>
      waitingFor(rules, state.G).includes(seat),
    );
    if (awaited) return this.advance(awaited);
    // A new runner would know nothing of this work, and would pile more on top of it.
    const { unfinished } = this.talker;
    return unfinished ? this.waitFor(unfinished) : false;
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
    const { rules, seat } = botSeat;
    if (!this.players.has(seat))
      this.players.set(seat, new Player(this.host, botSeat, (ms) => this.noteDecision(ms)));
    const player = this.players.get(seat)!;
    const choice = player.next(botSeat);
    const { moves } = choice;
    if (!moves) return this.waitFor(choice);

    // The remarks wait with their move, so that a plan that is dropped meanwhile has said nothing.
    const pause = Math.max(...moves.map((move) => this.pace.pauseBefore(rules, move)));
    if (pause > 0) {
      await sleep(pause, this.changed.signal);
      return true;
    }
    player.commit(botSeat, moves);
    return this.submit(botSeat, moves);
  }

  private noteDecision(milliseconds: number): void {
    this.thinkingMs += milliseconds;
    this.decisions += 1;
  }

  private async waitFor(thought: Thought): Promise<boolean> {
    await thought.wait(this.changed.signal);
    return true;
  }

  /** After a refusal there is nothing to do until the host tells of the change that caused it. */
  private async submit(seat: BotSeat, moves: MatchMove[]): Promise<boolean> {
    const isMade = await this.host.submit(seat, moves);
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
