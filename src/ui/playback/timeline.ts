import type { AnyFact } from '../../games/core';

/** A fact's journal entry and its index there. Entry ids only rise, so this survives an undo. */
export interface Cursor {
  entry: number;
  index: number;
}

export interface TimelineItem<Fact> extends Cursor {
  fact: Fact;
}

/** The fact on show: its index in the timeline, and how long to stay on it. */
export interface Step {
  at: number;
  milliseconds: number;
}

/** The `entry` of the deal's facts. */
export const OPENING = -1;

/** How the playback hurries, by the milliseconds of later moves that are waiting. */
export interface Pace {
  doubleSpeedBacklog: number;
  /** With a longer backlog, as after a dropped connection, the oldest moves are not played. */
  maxBacklog: number;
}

export const LIVE: Pace = { doubleSpeedBacklog: 4000, maxBacklog: 20_000 };
/** Whoever was away is shown every move, slowly enough to follow. */
export const CATCHING_UP: Pace = { doubleSpeedBacklog: 30_000, maxBacklog: Infinity };

export function toTimeline<Fact extends AnyFact>(
  opening: readonly Fact[],
  journal: readonly { id: number; facts: Fact[] }[],
): TimelineItem<Fact>[] {
  return [{ id: OPENING, facts: opening }, ...journal].flatMap(({ id, facts }) =>
    facts.map((fact, index) => ({ entry: id, index, fact })),
  );
}

export const endOf = (timeline: Cursor[]): Cursor =>
  timeline.at(-1) ?? { entry: OPENING, index: 0 };

/** Where the playback stands once it has shown every move up to `id`. */
export const endOfMove = (id: number): Cursor => ({ entry: id, index: Number.MAX_SAFE_INTEGER });

export const isAfter = (a: Cursor, b: Cursor) => (a.entry - b.entry || a.index - b.index) > 0;

/** What to show once everything up to `seen` has been shown, or `null` if nothing needs a pause. */
export function nextStep<Fact>(
  timeline: TimelineItem<Fact>[],
  seen: Cursor,
  durationOf: (fact: Fact) => number,
  { doubleSpeedBacklog, maxBacklog } = LIVE,
): Step | null {
  let step: Step | null = null;
  let waiting = 0;
  let backlog = 0;
  for (let at = timeline.length - 1; at >= 0 && isAfter(timeline[at], seen); at--) {
    if (timeline[at].entry !== timeline[at + 1]?.entry) backlog = waiting;
    if (backlog > maxBacklog) break;
    const duration = durationOf(timeline[at].fact);
    waiting += duration;
    if (duration > 0) step = { at, milliseconds: duration / (1 + backlog / doubleSpeedBacklog) };
  }
  return step;
}
