import { useMemo, useState } from 'react';
import type { GameTypes } from '../../games/core';
import type { Missed } from '../board';
import { addSnapshot, sceneAt, type Arrival, type SceneRules } from './scene';
import type { Playback } from './usePlayback';

/** The position to draw: the view itself, unless the playback has facts yet to show. */
export function useScene<T extends GameTypes>(
  { rules, applyMove }: SceneRules<T>,
  arrival: Arrival<T>,
  { cursor, pending }: Playback<T['fact']>,
  missed?: Missed<T>,
): T['view'] {
  const { view, viewer, journal } = arrival;
  const [stored, store] = useState(() => {
    if (!missed?.from) return addSnapshot(rules, [], arrival);
    const earlier = journal.filter(({ id }) => id < missed.first);
    const left = addSnapshot(rules, [], { view: missed.from, viewer, journal: earlier });
    return addSnapshot(rules, left, arrival);
  });
  const newest = stored.at(-1)!;
  const isStored = newest.view === view && newest.viewer === viewer;
  const snapshots = isStored ? stored : addSnapshot(rules, stored, arrival);
  if (!isStored) store(snapshots);

  return useMemo(
    () => (cursor && pending.length > 0 ? sceneAt(cursor, snapshots, journal, applyMove) : view),
    [cursor, pending, snapshots, journal, applyMove, view],
  );
}
