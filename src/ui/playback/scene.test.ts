import { addSnapshot, sceneAt } from './scene';

// A game whose view lists the facts so far. Each fact is a letter.
const rules = { privacy: { hidesHands: (view) => view.isHidden } };
const applyMove = (scene, { facts }) => scene.facts.push(...facts);
const move = (id, letters) => ({ id, facts: [...letters] });
const [A, B, C] = [move(0, 'aa'), move(1, 'bb'), move(2, 'cc')];
const INSTEAD_OF_B = move(3, 'dd');

/** The view is in capitals, so that a scene shows which of its facts were played forward. */
const arrival = (journal, { viewer = 0, isHidden = false } = {}) => {
  const facts = journal.flatMap((entry) => entry.facts).map((fact) => fact.toUpperCase());
  return { journal, viewer, view: { facts, isHidden } };
};

const receive = (arrivals) => arrivals.reduce((kept, each) => addSnapshot(rules, kept, each), []);

test.each([
  ['each move arrives by itself', [[], [A], [A, B], [A, B, C]], C, 'AABBc'],
  ['later moves are waiting', [[], [A], [A, B], [A, B, C]], B, 'AAb'],
  ['the first move is on show', [[], [A]], A, 'a'],
  ['several moves arrive together', [[A], [A, B, C]], C, 'AAbbc'],
  ['a move is undone', [[A], [A, B], [A], [A, INSTEAD_OF_B]], INSTEAD_OF_B, 'AAd'],
  ['an undo arrives with the next move', [[A], [A, B], [A, INSTEAD_OF_B]], INSTEAD_OF_B, 'AAd'],
  [
    'an undo passes the first view',
    [
      [A, B],
      [A, INSTEAD_OF_B],
    ],
    INSTEAD_OF_B,
    'AADD',
  ],
  ['a replay jumps back and on', [[A, B, C], [], [A, B]], B, 'aab'],
])('the scene at a move’s first fact when %s', (_, journals, { id }, expected) => {
  const snapshots = receive(journals.map((journal) => arrival(journal)));
  const scene = sceneAt({ entry: id, index: 0 }, snapshots, journals.at(-1), applyMove);
  expect(scene.facts.join('')).toBe(expected);
});

test.each([
  ['plays on where hands are open', false, 'AAb'],
  ['is shown nothing of the last one’s view where they are hidden', true, 'AABB'],
])('a new viewer %s', (_, isHidden, expected) => {
  const snapshots = receive([arrival([A], { isHidden }), arrival([A, B], { isHidden, viewer: 1 })]);
  const scene = sceneAt({ entry: B.id, index: 0 }, snapshots, [A, B], applyMove);
  expect(scene.facts.join('')).toBe(expected);
});

test('a view that changes without a move replaces its snapshot', () => {
  const [first, second] = [arrival([A]), arrival([A])];
  expect(receive([first, second])).toHaveLength(1);
  expect(receive([first, second])[0].view).toBe(second.view);
});

test('drawing a scene leaves the snapshots as they were', () => {
  const snapshots = receive([arrival([A]), arrival([A, B])]);
  sceneAt({ entry: B.id, index: 1 }, snapshots, [A, B], applyMove);
  expect(snapshots[0].view.facts).toEqual(['A', 'A']);
});
