import { CATCHING_UP, endOf, endOfMove, nextStep, toTimeline } from './timeline';

const entry = (id, ...durations) => ({ id, facts: durations.map((ms) => ({ type: 'fact', ms })) });
const opening = entry(0, 500, 500).facts;
const durationOf = (fact) => fact.ms;
const seenAfter = (...journal) => endOf(toTimeline(opening, journal));
const stepAfter = (seen, ...journal) => nextStep(toTimeline(opening, journal), seen, durationOf);

test('what was there on arrival is not played', () => {
  expect(stepAfter(seenAfter(entry(0, 300)), entry(0, 300))).toBeNull();
});

test('new facts play in order, and those without a duration make no pause', () => {
  const move = entry(0, 0, 300, 0, 700, 0);
  expect(stepAfter(seenAfter(), move)).toEqual({ at: 3, milliseconds: 300 });
  expect(stepAfter({ entry: 0, index: 1 }, move)).toEqual({ at: 5, milliseconds: 700 });
  expect(stepAfter({ entry: 0, index: 3 }, move)).toBeNull();
});

test('an undo plays nothing, and the move made in its place plays from its start', () => {
  const seen = seenAfter(entry(0, 300), entry(1, 300, 300));
  expect(stepAfter(seen, entry(0, 300))).toBeNull();
  expect(stepAfter(seen, entry(0, 300), entry(3, 400))).toEqual({ at: 3, milliseconds: 400 });
});

test('one long move keeps its pace, but later moves hurry it', () => {
  const long = entry(0, 1000, 30_000);
  expect(stepAfter(seenAfter(), long)).toEqual({ at: 2, milliseconds: 1000 });
  expect(stepAfter(seenAfter(), long, entry(1, 4000))).toEqual({ at: 2, milliseconds: 500 });
});

test('far behind, it starts near the end', () => {
  const journal = Array.from({ length: 100 }, (_, id) => entry(id, 5000));
  expect(stepAfter(seenAfter(), ...journal).at).toBe(opening.length + 95);
});

test('catching up, it starts where the player left, however far back', () => {
  const journal = Array.from({ length: 100 }, (_, id) => entry(id, 5000));
  const step = nextStep(toTimeline(opening, journal), endOfMove(2), durationOf, CATCHING_UP);
  expect(step.at).toBe(opening.length + 3);
});
