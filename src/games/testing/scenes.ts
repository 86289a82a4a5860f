import { addSnapshot, sceneAt } from '../../ui/playback/scene';
import { readJournal } from '../core';

/**
 * For each move of a match, the scene after its last fact beside the view that it led to. `views`
 * are `viewer`'s before each move and after the last, and they reach the board `batch` at a time.
 */
export function scenesOf(match, views, { applyMove, viewer, batch }) {
  const journal = readJournal(match.log);
  let snapshots = [];
  for (const [moves, view] of views.entries()) {
    if (moves % batch > 0 && moves < journal.length) continue;
    const arrival = { view, viewer, journal: journal.slice(0, moves) };
    snapshots = addSnapshot(match.rules, snapshots, arrival);
  }
  return journal.map(({ id, facts }, index) => ({
    facts,
    scene: sceneAt({ entry: id, index: facts.length - 1 }, snapshots, journal, applyMove),
    view: views[index + 1],
  }));
}
