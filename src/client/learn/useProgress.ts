import { useState } from 'react';
import { refuse, type AnyMove } from '../../games/core';
import { readBookmark, writeBookmark } from './bookmark';
import { START, type Timeline, type Cursor } from './timeline';

export type Progress = ReturnType<typeof useProgress>;

/** The learner's progress through a lesson, which this browser remembers. */
export function useProgress(timeline: Timeline) {
  const [cursor, setCursor] = useState(() => readBookmark(timeline));
  /** How many moves were refused at this cursor. */
  const [mistakes, setMistakes] = useState(0);
  /** A board plays out only what it has not yet seen, so going back takes a fresh one. */
  const [rewinds, setRewinds] = useState(0);

  function goTo(to: Cursor) {
    setCursor(to);
    setMistakes(0);
    writeBookmark(timeline, to);
  }

  function rewindTo(to: Cursor) {
    goTo(to);
    setRewinds(rewinds + 1);
  }

  return {
    cursor,
    mistakes,
    rewinds,
    step: timeline.lesson.steps[cursor.step],
    part: timeline.partAt(cursor),
    next: () => goTo(timeline.next(cursor)),
    back: () => rewindTo(timeline.previous(cursor)),
    restart: () => rewindTo(START),
    async play(...moves: AnyMove[]) {
      const to = timeline.after(cursor, moves);
      if (to) goTo(to);
      else setMistakes(mistakes + 1);
      return to ? null : refuse('offScript');
    },
  };
}
