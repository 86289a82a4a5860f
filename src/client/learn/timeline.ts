import { dequal } from 'dequal';
import {
  isUndo,
  Match,
  readJournal,
  type AnyMove,
  type GameDescriptor,
  type JournalEntry,
  type PlayView,
} from '../../games/core';
import type { Lesson } from '../../games/core/lesson';
import { parseRecord } from '../../records';

export const LEARNER = 0;

/** A point in a lesson: a step, and how many of its moves are made. */
export interface Cursor {
  step: number;
  made: number;
}

export const START: Cursor = { step: 0, made: 0 };

/** Whether the learner reads on, makes moves, or lets the teammate make them. */
export type Part = 'read' | 'move' | 'watch' | 'done';

/**
 * A lesson played through once, so that any point in it can be shown at once. The learner's moves
 * only ever choose the next cursor, which keeps the game on its record.
 */
export class Timeline {
  readonly game: GameDescriptor;
  readonly journal: JournalEntry[];
  /** The learner's view before each move, and after the last. */
  private readonly views: PlayView[];

  constructor(readonly lesson: Lesson) {
    const { game, moves, ...overrides } = parseRecord(lesson.record);
    const match = new Match(game.rules, overrides);
    this.game = game;
    this.views = [match.view(LEARNER)];
    for (const [index, [seat, name, args]] of moves.entries()) {
      const refusal = match.play(seat, { ...(args as object), name });
      if (refusal) throw new Error(`The lesson's moves[${index}] is illegal: ${refusal.code}.`);
      this.views.push(match.view(LEARNER));
    }
    this.journal = readJournal(match.log);
  }

  get roles(): string[] {
    return this.views[0].players.map(({ role }) => role);
  }

  /** How many of the record's moves lie before `cursor`. */
  private played({ step, made }: Cursor): number {
    return this.lesson.steps.slice(0, step).reduce((sum, { moves }) => sum + moves, made);
  }

  boardAt(cursor: Cursor): { view: PlayView; journal: JournalEntry[] } {
    const played = this.played(cursor);
    return { view: this.views[played], journal: this.journal.slice(0, played) };
  }

  /** The moves that are left of the step. */
  remaining(cursor: Cursor): JournalEntry[] {
    return this.journal.slice(this.played(cursor), this.played(this.next(cursor)));
  }

  partAt(cursor: Cursor): Part {
    if (cursor.step === this.lesson.steps.length - 1) return 'done';
    const [first] = this.remaining(cursor);
    if (!first) return 'read';
    return first.seat === LEARNER ? 'move' : 'watch';
  }

  next({ step }: Cursor): Cursor {
    return { step: step + 1, made: 0 };
  }

  /** The start of this step, or of the one before if nothing of this one is done. */
  previous({ step, made }: Cursor): Cursor {
    return { step: made > 0 ? step : step - 1, made: 0 };
  }

  /** Where the learner's `moves` lead, or `null` if any of them leaves the script. */
  after(cursor: Cursor, moves: AnyMove[]): Cursor | null {
    if (isUndo(moves[0])) return this.beforeLastMove(cursor);
    const { gist } = this.lesson;
    const remaining = this.remaining(cursor);
    const isAskedFor = (move: AnyMove, index: number) => {
      const view = this.views[this.played(cursor) + index];
      const asked = remaining[index];
      return asked?.seat === LEARNER && dequal(gist(move, view), gist(asked.move, view));
    };
    if (!moves.every(isAskedFor)) return null;
    // What the teammate has to add, such as a pass, follows by itself.
    const hasMore = remaining.slice(moves.length).some(({ seat }) => seat === LEARNER);
    return hasMore ? { ...cursor, made: cursor.made + moves.length } : this.next(cursor);
  }

  private beforeLastMove(cursor: Cursor): Cursor | null {
    if (this.boardAt(cursor).view.undoableBy !== LEARNER) return null;
    if (cursor.made > 0) return { ...cursor, made: cursor.made - 1 };
    const { steps } = this.lesson;
    const step = steps.slice(0, cursor.step).findLastIndex(({ moves }) => moves > 0);
    return { step, made: steps[step].moves - 1 };
  }
}
