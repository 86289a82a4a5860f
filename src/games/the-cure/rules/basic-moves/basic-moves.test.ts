import {
  give,
  outcomeOf,
  player,
  rolling,
  samples,
  testOutcomes,
  treat,
} from '../../testing/scenario';

const threeRed = { regions: { 1: { red: 3 } } };
const together = (role, held) => ({ players: [player(role, 1, held), player('medic')] });

describe('dice', () =>
  testOutcomes([
    [
      'a sail reaches only a neighbor',
      rolling(['sail'], [[0, 'sail', { die: 0, to: 3 }]]),
      { refused: 'notNeighbors' },
    ],
    [
      'a flight must go somewhere',
      rolling(['fly'], [[0, 'fly', { die: 0, to: 1 }]], { role: 'medic' }),
      { refused: 'alreadyThere' },
    ],
    [
      'a fly face cannot sail',
      rolling(['fly'], [[0, 'sail', { die: 0, to: 2 }]], { role: 'medic' }),
      { refused: 'wrongFace' },
    ],
    [
      'a two-way face is spent on one way',
      rolling(['sail/treat'], [treat(0), [0, 'sail', { die: 0, to: 2 }]], threeRed),
      { refused: 'die.spent', center: { red: 1 } },
    ],
    [
      'a cured color moves all at once',
      rolling(['treat', 'treat'], [treat(0), treat(1, 'red', 'center')], {
        ...threeRed,
        cured: ['red'],
        center: { red: 1 },
      }),
      { center: { red: 0 }, bag: { red: 11 } },
    ],
    [
      'a cured color gives no sample',
      rolling([], [[0, 'sample', { die: 0, color: 'red' }]], {
        cured: ['red'],
        center: { red: 1 },
      }),
      { refused: 'alreadyCured' },
    ],
    [
      'a reroll takes its faces in the order of the dice',
      rolling([], [[0, 'reroll', { dice: [3, 1] }]], { chance: { faces: ['sail', 'treat'] } }),
      { dice: [{}, { face: 'sail' }, {}, { face: 'treat' }, {}] },
    ],
    [
      'a die cannot be rerolled twice at once',
      rolling([], [[0, 'reroll', { dice: [1, 1] }]]),
      { refused: 'dieTwice' },
    ],
    [
      'a die under a sample cannot be rerolled',
      rolling(
        [],
        [
          [0, 'sample', { die: 0, color: 'red' }],
          [0, 'reroll', { dice: [0] }],
        ],
        { center: { red: 1 } },
      ),
      { refused: 'die.locked' },
    ],
    [
      'the turn cannot end before the roll',
      { moves: [[0, 'endTurn']] },
      { refused: 'waiting.roll' },
    ],
    ['only the current player rolls', { moves: [[1, 'roll']] }, { refused: 'notYourTurn' }],
  ]));

describe('samples', () =>
  testOutcomes([
    [
      'lock the collector’s dice in another’s hand',
      rolling([], [], { players: [player('scientist'), player('medic', 4, samples(2, 'red'))] }),
      { dice: [{}, {}, {}] },
    ],
    [
      'can lock every die',
      rolling([], [], together('scientist', samples(5, 'red'))),
      { dice: [], step: 'actions' },
    ],
    [
      'are given only face to face',
      rolling([], [give(0, 'red', 1)], {
        players: [player('scientist', 1, samples(1, 'red')), player('medic', 2)],
      }),
      { refused: 'notTogether' },
    ],
    [
      'once given, end the spending of dice',
      rolling(
        ['sail'],
        [give(0, 'red', 1), [0, 'sail', { die: 0, to: 2 }]],
        together('scientist', samples(1, 'red')),
      ),
      { refused: 'after.gave' },
    ],
    [
      'cannot be given after a try',
      rolling(
        [],
        [[0, 'findCure', { color: 'red' }], give(0, 'red', 1)],
        together('scientist', samples(1, 'red')),
      ),
      { refused: 'after.tried' },
    ],
    [
      'of another color can be tried after a gift',
      rolling([], [give(0, 'red', 1), [0, 'findCure', { color: 'blue' }]], {
        ...together('dispatcher', [...samples(1, 'red'), ...samples(3, 'blue')]),
        chance: { blue: [6, 6, 1] },
      }),
      { cured: ['blue'], bag: { blue: 11 } },
    ],
  ]));

test('undo reaches back to the last roll, and no further', () => {
  const { match } = outcomeOf(rolling(['treat'], [treat(0)], threeRed));
  expect(match.play(0, { name: 'undo' })).toBeNull();
  expect(match.G.regions[1].red).toBe(3);
  expect(match.play(0, { name: 'undo' })).toEqual({ code: 'nothingToUndo' });
});
