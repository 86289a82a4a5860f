import type { AnyMove } from '../src/games/core';

const BETWEEN_MOVES = 800;
/** About as long as a board takes to show one fact. */
const PER_FACT = 500;
const LONGEST_PAUSE = 8000;

/** Moves that there is nothing to watch in, and that somebody is waiting on. */
const PROMPT_MOVES = ['pass', 'accept', 'decline', 'say'];

/** Keeps bots from moving faster than a person can follow. Times are in milliseconds. */
export class Pace {
  private shownAt = 0;
  private readyAt = 0;

  constructor(private readonly factor: number) {}

  /** Boards show facts one after another, so those of quick moves pile up. */
  noteMove(facts: number, now: number): void {
    const shownAt = Math.max(this.shownAt, now) + facts * PER_FACT * this.factor;
    this.shownAt = Math.min(shownAt, now + LONGEST_PAUSE * this.factor);
    this.readyAt = Math.max(this.shownAt, now + BETWEEN_MOVES * this.factor);
  }

  pauseBefore(move: AnyMove, now: number): number {
    return PROMPT_MOVES.includes(move.name) ? 0 : Math.max(0, this.readyAt - now);
  }
}
