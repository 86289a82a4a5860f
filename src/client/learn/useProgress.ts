import { useState } from 'react';
import { refuse, type AnyMove } from '../../games/core';
import { readStored, writeStored } from '../../ui/stored';
import { fromBookmark, toBookmark } from './bookmark';
import { START, type Course, type Place } from './course';

export type Progress = ReturnType<typeof useProgress>;

/** The learner's way through a course, which this browser remembers. */
export function useProgress(course: Course) {
  const key = `lesson.${course.game.rules.name}`;
  const [place, setPlace] = useState(() => fromBookmark(course, readStored(key)));
  /** Moves turned back at this place. */
  const [slips, setSlips] = useState(0);
  /** A board plays out only what it has not yet seen, so going back takes a fresh one. */
  const [rewinds, setRewinds] = useState(0);

  function goTo(to: Place) {
    setPlace(to);
    setSlips(0);
    writeStored(key, toBookmark(course, to));
  }

  function rewindTo(to: Place) {
    goTo(to);
    setRewinds(rewinds + 1);
  }

  return {
    place,
    slips,
    rewinds,
    step: course.lesson.steps[place.step],
    part: course.partAt(place),
    next: () => goTo(course.next(place)),
    back: () => rewindTo(course.previous(place)),
    restart: () => rewindTo(START),
    async play(...moves: AnyMove[]) {
      const to = course.after(place, moves);
      if (to) goTo(to);
      else setSlips(slips + 1);
      return to ? null : refuse('offScript');
    },
  };
}
