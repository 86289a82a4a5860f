import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { AnyFact } from '../../games/core';
import { endOf, nextStep, toTimeline, type Place } from './timeline';
import { useReducedMotion } from '../media';

export interface Playback<Fact> {
  /** Every fact of the match, up to and including `current`. */
  shown: Fact[];
  current: Fact | null;
  /** Where `current` is in the journal. */
  place: Place | null;
  /** Facts that the view already reflects, but that the player has yet to be shown. */
  pending: Fact[];
  playing: boolean;
  /** False where every fact is shown at once, as with reduced motion. */
  isEnabled: boolean;
  skip(): void;
}

/** Steps through facts as they arrive. State never waits for it, and history is not replayed. */
export function usePlayback<Fact extends AnyFact>(
  opening: readonly Fact[],
  journal: readonly { id: number; facts: Fact[] }[],
  durationOf: (fact: Fact) => number,
  /** Nothing is queued, as in a replay, where the view jumps both ways. */
  instant = false,
): Playback<Fact> {
  const timeline = useMemo(() => toTimeline(opening, journal), [opening, journal]);
  const [seen, setSeen] = useState<Place>(() => endOf(timeline));
  const isStill = useReducedMotion() || instant;
  // What passed without motion is not played out when motion comes back.
  const end = endOf(timeline);
  if (isStill && (seen.entry !== end.entry || seen.index !== end.index)) setSeen(end);
  const step = isStill ? null : nextStep(timeline, seen, durationOf);
  const moment = step && timeline[step.at];

  // Moves that arrive meanwhile must not restart the clock of the fact on show.
  const startClock = useEffectEvent(() =>
    moment ? setTimeout(() => setSeen(moment), step.milliseconds) : undefined,
  );
  useEffect(() => {
    const clock = startClock();
    return () => clearTimeout(clock);
  }, [moment?.entry, moment?.index]);

  const at = step?.at;
  return useMemo(() => {
    const facts = timeline.map(({ fact }) => fact);
    const count = at === undefined ? facts.length : at + 1;
    return {
      shown: facts.slice(0, count),
      current: at === undefined ? null : facts[at],
      place: at === undefined ? null : timeline[at],
      pending: facts.slice(count),
      playing: at !== undefined,
      isEnabled: !isStill,
      skip: () => setSeen(endOf(timeline)),
    };
  }, [timeline, at, isStill]);
}
