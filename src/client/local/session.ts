import { DAILY_BUDGET, DEVICE_TIME_LIMIT } from '../../../bots/types';
import {
  isDraft,
  isSay,
  moveWith,
  refuse,
  type AnyMove,
  type Refusal,
  type Seat,
} from '../../games/core';
import type { SeatSettings } from '../../protocol';
import type { HotSeatPolicy } from '../../ui';
import { automaticMove } from './automatic-move';
import { displayOf, type Display } from './display';
import { HotSeat } from './hot-seat';
import { LocalBots, type BotTrouble, type Think } from './local-bots';
import { LocalMatch } from './local-match';
import type { Restored } from './restore';
import type { Save } from './save';
import { SaveWriter } from './save-writer';

/** An open local game. It takes the page's commands, and after each one updates every part. */
export class LocalSession {
  /** As it was when the game was opened. */
  readonly save: Save;
  readonly match: LocalMatch;
  /** Several people take turns with the device. */
  readonly isShared: boolean;
  display: Display;

  private readonly hotSeat: HotSeat;
  private readonly writer: SaveWriter;
  private readonly bots: LocalBots;
  private listener: (() => void) | null = null;
  private isPaused = false;
  private botTrouble: BotTrouble | null = null;

  /** Nothing moves or is written before `run`. */
  constructor(id: string, restored: Restored, policy: HotSeatPolicy, think: Think) {
    this.save = restored.save;
    this.match = new LocalMatch(restored);
    this.isShared = this.match.people.length > 1 && !this.save.solo;
    this.hotSeat = new HotSeat(this.match, policy, this.isShared);
    this.writer = new SaveWriter(id, this.save, restored.text);
    this.bots = new LocalBots({
      match: this.match,
      seats: this.save.seats,
      think: async (question) => {
        // Everyone must meet the same bots in a daily challenge, however slow their device.
        const limit = this.save.daily ? { budget: DAILY_BUDGET } : { timeLimit: DEVICE_TIME_LIMIT };
        const answer = await think({ ...question, ...limit });
        if (this.botTrouble === 'botsUnavailable') this.dismissBotTrouble();
        return answer;
      },
      mayOnlyTalk: () => this.hotSeat.device.isBorrowed,
      play: (seat, moves) => this.play(seat, ...moves),
      onTrouble: (trouble) => {
        // An update wakes the bots, so one for every failure could go round for ever.
        if (this.botTrouble === trouble) return;
        this.botTrouble = trouble;
        this.update();
      },
    });
    this.display = displayOf(this.match, this.hotSeat, this.writer, this.botTrouble);
  }

  /** Plays on, and calls `listener` at each new `display`, until the result is called. */
  run = (listener: () => void): (() => void) => {
    const unclaim = this.writer.claim(() => this.update());
    this.listener = listener;
    this.bots.noteOpening();
    this.update();
    return () => {
      this.listener = null;
      this.bots.runner.stop();
      unclaim();
    };
  };

  /** Makes the moves in order, up to the first that is refused. */
  play(seat: Seat, ...moves: AnyMove[]): Refusal | null {
    let refusal: Refusal | null = null;
    for (const [index, move] of moves.entries()) {
      refusal = this.writer.isOvertaken ? refuse('overtaken') : this.make(seat, move);
      if (refusal) break;
      if (this.match.view(null).asides === 0) this.hotSeat.endBorrowing();
      // A remark stays next to the move that it is about.
      if (!moves.slice(index, index + 2).some(isSay)) this.makeAutomaticMoves();
    }
    this.update();
    return refusal;
  }

  handTo(seat: Seat): void {
    if (seat === this.hotSeat.device.holder) return;
    this.hotSeat.handTo(seat);
    this.update();
  }

  handOn(): void {
    this.hotSeat.handOn();
    this.update();
  }

  uncover(): void {
    this.hotSeat.uncover();
    this.update();
  }

  /** Lets an event window go by for someone who does not need to look. */
  passFor(seat: Seat): void {
    this.play(seat, moveWith(this.match.rules, 'passes')!);
  }

  passForAll(): void {
    for (const seat of this.match.awaitedPeople) this.passFor(seat);
  }

  /** One person who plays every seat has one set of settings. */
  configure(seat: Seat, change: SeatSettings): void {
    const seats = this.isShared ? [seat] : this.match.people;
    if (!this.writer.isOvertaken) this.writer.configure(seats, change);
    this.update();
  }

  /** Holds the bots until the result is called. */
  pause(): () => void {
    this.isPaused = true;
    this.bots.runner.stop();
    return () => {
      this.isPaused = false;
      this.update();
    };
  }

  setPace(factor: number): void {
    this.bots.pace.setFactor(factor);
  }

  dismissBotTrouble(): void {
    this.botTrouble = null;
    this.update();
  }

  /** Writes the save again. */
  retry(): void {
    if (!this.writer.isOvertaken) this.writer.write();
    this.update();
  }

  /** While true, nothing is played or said unless a person does it. */
  private get isHalted(): boolean {
    return !this.listener || this.isPaused || this.writer.isOvertaken;
  }

  private make(seat: Seat, move: AnyMove): Refusal | null {
    const wasDraft = isDraft(this.match.view(null));
    const refusal = this.match.play(seat, move);
    if (refusal) return refusal;
    const view = this.match.view(null);
    this.writer.add(seat, move, isDraft(view) ? null : view.result);
    this.bots.noteLastMove();
    // Roles are chosen in the open, so the deal may be the first thing to hide.
    if (wasDraft) this.hotSeat.putDown();
    return null;
  }

  private makeAutomaticMoves(): void {
    if (this.isHalted || this.hotSeat.device.isBorrowed) return;
    for (const seat of this.match.awaitedPeople) {
      const move = automaticMove(this.match, this.hotSeat, seat, this.writer.settingsOf(seat));
      if (move && !this.make(seat, move)) return this.makeAutomaticMoves();
    }
  }

  private update(): void {
    this.makeAutomaticMoves();
    this.hotSeat.followMatch();
    if (this.isHalted) this.bots.runner.stop();
    else void this.bots.runner.run();
    this.display = displayOf(this.match, this.hotSeat, this.writer, this.botTrouble);
    this.listener?.();
  }
}
