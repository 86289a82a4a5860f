import { outcomeOf, player, rolling, samples, testOutcomes } from '../testing/scenario';

const treat = (die, color = 'red', from = 'region') => [0, 'treat', { die, color, from }];
const threeRed = { regions: { 1: { red: 3 } } };
const together = (role, held) => ({ players: [player(role, 1, held), player('medic')] });
const give = (seat, color, to) => [seat, 'giveSamples', { color, to }];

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

describe('roles', () => {
  const medic = { role: 'medic', ...threeRed };
  const keepHelicopter = (moves) =>
    rolling(['helicopter'], [[0, 'endTurn'], ...moves], {
      role: 'dispatcher',
      quietNight: true,
      chance: { faces: Array(10).fill('sample') },
    });
  const helicopter = [0, 'helicopter', { pawn: 1, to: 4 }];

  testOutcomes([
    [
      'the Generalist’s first biohazard is harmless, but lost',
      rolling(['biohazard'], [[0, 'reroll', { dice: [0] }]], { role: 'generalist' }),
      { track: 0, refused: 'die.lost' },
    ],
    [
      'his second counts, even on a reroll',
      rolling(['biohazard'], [[0, 'reroll', { dice: [6] }]], {
        role: 'generalist',
        chance: { faces: ['biohazard'] },
      }),
      { track: 1 },
    ],
    [
      'the Scientist fails with ten',
      rolling([], [[0, 'findCure', { color: 'red' }]], {
        ...together('scientist', samples(2, 'red')),
        chance: { red: [6, 4] },
      }),
      { cured: [] },
    ],
    [
      'the Researcher gives from afar, out of turn',
      {
        players: [player('medic'), player('researcher', 4, samples(2, 'red', 1))],
        moves: [give(1, 'red', 0)],
      },
      { players: [{ samples: samples(2, 'red', 1) }, { samples: [] }] },
    ],
    [
      'she goes on spending dice after a gift',
      rolling(
        ['sail'],
        [give(0, 'red', 1), [0, 'sail', { die: 0, to: 2 }]],
        together('researcher', samples(1, 'red')),
      ),
      { players: [{ region: 2 }, {}] },
    ],
    [
      'nobody else gives out of turn',
      {
        players: [player('medic'), player('scientist', 1, samples(1, 'red', 1))],
        moves: [give(1, 'red', 0)],
      },
      { refused: 'notYourTurn' },
    ],
    [
      'the Medic’s treat2 is two treats',
      rolling(['treat2'], [treat(0), treat(0), treat(0)], medic),
      { refused: 'die.spent', center: { red: 2 } },
    ],
    [
      'his treat3 can mix region and Center',
      rolling(['treat3'], [treat(0), treat(0), treat(0, 'red', 'center')], medic),
      { center: { red: 1 }, bag: { red: 10 }, treating: null },
    ],
    [
      'another die ends the row',
      rolling(['treat3', 'sail/treat'], [treat(0), treat(1), treat(0)], medic),
      { refused: 'die.spent' },
    ],
    [
      'so does a reroll',
      rolling(['treat3'], [treat(0), [0, 'reroll', { dice: [1] }], treat(0)], {
        ...medic,
        chance: { faces: ['fly'] },
      }),
      { refused: 'die.spent' },
    ],
    [
      'so does being moved',
      rolling(['treat3'], [treat(0), [1, 'airlift', { pay: ['blue'], pawn: 0, to: 4 }], treat(0)], {
        ...medic,
        cdc: { blue: 1 },
        events: ['airlift'],
      }),
      { refused: 'die.spent' },
    ],
    [
      'a treat3 in use cannot be rerolled',
      rolling(['treat3'], [treat(0), [0, 'reroll', { dice: [0] }]], medic),
      { refused: 'die.spent' },
    ],
    [
      'the Dispatcher’s helicopter moves any pawn',
      rolling(['helicopter'], [[0, 'helicopter', { die: 0, pawn: 1, to: 4 }]], {
        role: 'dispatcher',
      }),
      { players: [{ region: 1 }, { region: 4 }] },
    ],
    [
      'it keeps for another’s turn',
      keepHelicopter([helicopter]),
      { current: 1, players: [{ helicopters: 0 }, { region: 4 }] },
    ],
    [
      'but not past his next roll',
      keepHelicopter([[1, 'roll'], [1, 'endTurn'], [0, 'roll'], helicopter]),
      { refused: 'noHelicopter' },
    ],
    [
      'the Containment Specialist thins out each cluster on arrival',
      rolling(['fly'], [[0, 'fly', { die: 0, to: 4 }]], {
        role: 'containment-specialist',
        regions: { 4: { red: 3, black: 2, yellow: 1 } },
      }),
      { center: { red: 1, black: 1, yellow: 0 } },
    ],
    [
      'even when he is carried there',
      rolling(['helicopter'], [[0, 'helicopter', { die: 0, pawn: 1, to: 4 }]], {
        players: [player('dispatcher'), player('containment-specialist')],
        regions: { 4: { red: 2 } },
      }),
      { center: { red: 1 } },
    ],
    [
      'his contain face returns three dice',
      rolling(['contain'], [[0, 'contain', { die: 0, colors: ['red', 'red', 'blue'] }]], {
        role: 'containment-specialist',
        center: { red: 3, blue: 1 },
      }),
      { center: { red: 1, blue: 0 }, bag: { red: 11, blue: 12 } },
    ],
    [
      'but none that are not there',
      rolling(['contain'], [[0, 'contain', { die: 0, colors: ['red', 'red'] }]], {
        role: 'containment-specialist',
        center: { red: 1 },
      }),
      { refused: 'tooFewDice' },
    ],
    [
      'the Contingency Planner sends dice to the CDC',
      rolling(
        ['cross', 'cross'],
        [
          [0, 'cross', { die: 0, color: 'red', from: 'region' }],
          [0, 'cross', { die: 1, color: 'blue', from: 'center' }],
        ],
        { role: 'contingency-planner', ...threeRed, center: { blue: 1 } },
      ),
      { cdc: { red: 1, blue: 1 }, regions: { 1: { red: 2 } } },
    ],
  ]);
});

test('undo reaches back to the last roll, and no further', () => {
  const { match } = outcomeOf(rolling(['treat'], [treat(0)], threeRed));
  expect(match.play(0, { name: 'undo' })).toBeNull();
  expect(match.G.regions[1].red).toBe(3);
  expect(match.play(0, { name: 'undo' })).toEqual({ code: 'nothingToUndo' });
});
