import { readJournal } from '../../../core';
import { outcomeOf, rolling } from '../../testing/scenario';
import { isKeyFact, recapFor } from './news';

/** Seat 0 ends a turn with an outbreak, and seat 1 rolls and ends a quiet one. */
const { match, facts } = outcomeOf(
  rolling(
    [],
    [
      [0, 'endTurn'],
      [1, 'roll'],
      [1, 'endTurn'],
    ],
    {
      regions: { 1: { red: 3 } },
      chance: { faces: Array(5).fill('sail'), bag: Array(6).fill('red'), red: [1, 0, 0, 0, 0, 4] },
    },
  ),
);

test.each([
  [0, ['outbreak', 'infected']],
  [1, ['infected']],
  [null, ['infected']],
])('the recap for seat %s starts at its own last move', (seat, types) =>
  expect(recapFor(readJournal(match.log), seat).map(({ type }) => type)).toEqual(types),
);

test('a brief update has the outbreak, and only one’s own roll', () =>
  expect(facts.filter((fact) => isKeyFact(fact, 0))).toMatchObject([
    { type: 'rolled', seat: 0 },
    { type: 'outbreak' },
  ]));
