import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { AnyFact } from '../../games/core';
import type { Missed } from '../board';
import { CATCHING_UP, endOf, endOfMove, isAfter, LIVE, nextStep, toTimeline } from './timeline';
import type { Cursor } from './timeline';
import { useReducedMotion } from '../media';

export interface Playback<Fact> {
  /** Every fact of the match, up to and including `current`. */
  shown: Fact[];
  current: Fact | null;
  /** Where `current` is in the journal. */
  cursor: Cursor | null;
  /** Facts that the view already reflects, but that the player has yet to be shown. */
  pending: Fact[];
  playing: boolean;
  /** False where every fact is shown at once, as with reduced motion. */
  isEnabled: boolean;
  skip(): void;
}

/** Steps through facts as they arrive. The view never waits, and only missed ones are replayed. */
export function usePlayback<Fact extends AnyFact>(
  opening: readonly Fact[],
  journal: readonly { id: number; facts: Fact[] }[],
  durationOf: (fact: Fact) => number,
  /** Nothing is queued, as in a replay, where the view jumps both ways. */
  instant = false,
  missed?: Missed,
): Playback<Fact> {
  const timeline = useMemo(() => toTimeline(opening, journal), [opening, journal]);
  const [seen, setSeen] = useState<Cursor>(() =>
    missed?.from ? endOfMove(missed.first - 1) : endOf(timeline),
  );
  const isInstant = useReducedMotion() || instant;
  // What passed without motion is not played out when motion comes back.
  const end = endOf(timeline);
  if (isInstant && (seen.entry !== end.entry || seen.index !== end.index)) setSeen(end);
  const isSkipped = missed && !missed.from && isAfter(endOfMove(missed.last), seen);
  const start = isSkipped ? endOfMove(missed.last) : seen;
  const pace = missed?.from ? CATCHING_UP : LIVE;
  const step = isInstant ? null : nextStep(timeline, start, durationOf, pace);
  const item = step && timeline[step.at];

  // Moves that arrive meanwhile must not restart the timer of the fact on show.
  const startTimer = useEffectEvent(() =>
    item ? setTimeout(() => setSeen(item), step.milliseconds) : undefined,
  );
  useEffect(() => {
    const timer = startTimer();
    return () => clearTimeout(timer);
  }, [item?.entry, item?.index]);

  const at = step?.at;
  return useMemo(() => {
    const facts = timeline.map(({ fact }) => fact);
    const count = at === undefined ? facts.length : at + 1;
    return {
      shown: facts.slice(0, count),
      current: at === undefined ? null : facts[at],
      cursor: at === undefined ? null : timeline[at],
      pending: facts.slice(count),
      playing: at !== undefined,
      isEnabled: !isInstant,
      skip: () => setSeen(endOf(timeline)),
    };
  }, [timeline, at, isInstant]);
}
