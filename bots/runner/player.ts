import type { Bot } from 'boardgame.io/ai';
import { dequal } from 'dequal/lite';
import { fromAction, isSay, type MatchMove, type PlayView, type Task } from '../../src/games/core';
import type { State } from 'boardgame.io';
import { BotUnavailable, type BotSeat, type Host } from './host';
import { assertLegal, mayTalk, refusalOf, safeMove } from './moves';
import { PolicyBot } from './policy-bot';
import { standingIn, Thought } from './thought';

/** A seat's bot, which holds the rest of its plan, and the move that it has chosen but not made. */
export class Player {
  private readonly bot: Bot;
  private choice: Thought | null = null;
  /** As they were when the plan was made, or after its last move. */
  private tasks: Task[];
  private stateIDAfterMove = -1;

  constructor(
    private readonly host: Host,
    seat: BotSeat,
    private readonly onThought: (milliseconds: number) => void,
  ) {
    this.bot = host.createBot(seat);
    this.tasks = standingIn(seat);
  }

  /** Takes in a reading of the match. What a plan's own moves did to the tasks does not spoil it. */
  notice(seat: BotSeat): void {
    if (seat.state._stateID === this.stateIDAfterMove) this.tasks = standingIn(seat);
  }

  /** Its next move, with the remarks that go with it. If it has a plan, that must still hold. */
  next(seat: BotSeat): Thought {
    const { choice } = this;
    if (choice && (!choice.moves || this.mayPlay(choice, seat))) return choice;
    const tasks = standingIn(seat);
    if (choice || !dequal(tasks, this.tasks)) this.dropPlan();
    this.tasks = tasks;
    return (this.choice = new Thought(seat, this.choose(seat)));
  }

  /** The chosen moves are about to be made. */
  commit({ state }: BotSeat, moves: MatchMove[]): void {
    this.choice = null;
    this.stateIDAfterMove = state._stateID + moves.length;
    if (this.bot instanceof PolicyBot) this.bot.continueFrom(this.stateIDAfterMove);
  }

  private mayPlay(choice: Thought, seat: BotSeat): boolean {
    if (choice.isOn(seat)) return true;
    return choice.holdsFor(seat) && !choice.moves!.some((move) => refusalOf(seat, move));
  }

  private dropPlan(): void {
    if (this.bot instanceof PolicyBot) this.bot.dropPlan();
  }

  private async ask({ state, seat }: BotSeat): Promise<MatchMove[]> {
    const { bot } = this;
    if (bot instanceof PolicyBot) return bot.playWithRemarks(state as State<PlayView>, seat);
    return [fromAction((await bot.play(state, String(seat))).action)];
  }

  private async choose(seat: BotSeat): Promise<MatchMove[]> {
    const started = performance.now();
    try {
      const chosen = await this.ask(seat);
      this.onThought(performance.now() - started);
      const moves = chosen.filter((move) => !isSay(move) || this.maySay(seat, move));
      if (moves.length === 0) throw new Error('The bot has nothing but talk that it may not make.');
      for (const move of moves) if (!isSay(move)) assertLegal(seat, move);
      return moves;
    } catch (error) {
      if (error instanceof BotUnavailable) throw error;
      this.host.onFailure(error, 'A bot failed to choose a move');
      this.dropPlan();
      return [safeMove(seat)];
    }
  }

  /** A faulty remark is left out, and costs no turn. */
  private maySay(seat: BotSeat, move: MatchMove): boolean {
    try {
      assertLegal(seat, move);
      return mayTalk(seat);
    } catch (error) {
      this.host.onFailure(error, 'A bot failed to talk');
      return false;
    }
  }
}
