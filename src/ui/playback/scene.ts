// The scene is the position that a board draws. While facts are played back it trails the view.
import { klona } from 'klona/json';
import { hidesHands } from '../../games/core';
import type { GameTypes, JournalEntry, PlayView, Rules, Seat } from '../../games/core';
import { OPENING, type Cursor } from './timeline';

/** A view as it arrived. Moves that arrived together have one, that of the last. */
export interface Snapshot<T extends GameTypes> {
  /** The id of the journal entry that led to `view`. */
  entry: number;
  view: PlayView<T>;
  viewer: Seat | null;
}

export interface SceneRules<T extends GameTypes> {
  rules: Rules<T>;
  /**
   * Changes `scene` in place by a move, whose `facts` may be only its first few. `later` is the
   * first snapshot after the move. It shows the viewer's own secrets, which no fact holds.
   */
  applyMove(scene: T['view'], move: JournalEntry<T>, later: Snapshot<T>): void;
}

/** What a board is given in one render. */
export type Arrival<T extends GameTypes> = Omit<Snapshot<T>, 'entry'> & {
  journal: JournalEntry<T>[];
};

/** Adds a view to the snapshots, and drops those of undone moves and those with another's hand. */
export function addSnapshot<T extends GameTypes>(
  rules: Rules<T>,
  snapshots: Snapshot<T>[],
  { view, viewer, journal }: Arrival<T>,
): Snapshot<T>[] {
  const entries = [OPENING, ...journal.map(({ id }) => id)];
  const entry = entries.pop()!;
  const earlier = new Set(entries);
  const kept = snapshots.filter(
    (each) => earlier.has(each.entry) && (each.viewer === viewer || !hidesHands(rules, view)),
  );
  return [...kept, { entry, view, viewer }];
}

/** The position after the fact at `cursor`: the last snapshot before its move, played forward. */
export function sceneAt<T extends GameTypes>(
  cursor: Cursor,
  snapshots: Snapshot<T>[],
  journal: JournalEntry<T>[],
  applyMove: SceneRules<T>['applyMove'],
): T['view'] {
  const before = snapshots.findLast(({ entry }) => entry < cursor.entry);
  const later = snapshots.find(({ entry }) => entry >= cursor.entry)!;
  if (!before) return later.view;

  const scene = klona(before.view);
  for (const move of journal.filter(({ id }) => id > before.entry && id <= cursor.entry)) {
    const facts = move.id === cursor.entry ? move.facts.slice(0, cursor.index + 1) : move.facts;
    applyMove(scene, { ...move, facts }, later);
  }
  return scene;
}
