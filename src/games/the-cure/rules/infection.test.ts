import { outcomeOf, player, rolling, samples, testOutcomes } from '../testing/scenario';

const END = [[0, 'endTurn']];
const crosses = (count) => ({ bag: Array(count).fill('red'), red: Array(count).fill(0) });
const bagOf = (red) => ({ cdc: { blue: 12, yellow: 12, black: 12, red: 12 - red } });

test.each([
  [11, 3],
  [12, 4],
  [19, 4],
  [20, 5],
  [27, 5],
])('on space %i a turn ends with %i dice', (track, rate) =>
  expect(outcomeOf(rolling([], END, { track, chance: crosses(5) })).cdc.red).toBe(rate),
);

testOutcomes([
  [
    'an epidemic draws at the rate of its own space',
    rolling(['biohazard', 'biohazard'], [], { track: 11, chance: crosses(5) }),
    { track: 13, cdc: { red: 4 } },
  ],
  [
    'one roll can set off two epidemics',
    rolling(Array(5).fill('biohazard'), [], { track: 7, chance: crosses(8) }),
    { track: 12, cdc: { red: 7 } },
  ],
  [
    'a harmless biohazard on an epidemic space sets off nothing',
    rolling(['biohazard'], [], { role: 'generalist', track: 4 }),
    { bag: { blue: 12, yellow: 12, black: 12, red: 12 } },
  ],
  [
    'a cured color still infects and breaks out',
    rolling([], END, {
      cured: ['red'],
      regions: { 4: { red: 3 } },
      chance: { ...crosses(3), red: [4, 0, 0] },
    }),
    { outbreaks: 1, regions: { 4: { red: 3 }, 5: { red: 1 } } },
  ],
  [
    'two colors in one region are two outbreaks',
    rolling([], END, {
      regions: { 1: { red: 3, blue: 3 } },
      chance: { bag: ['red', 'blue', 'red'], red: [1, 0], blue: [1] },
    }),
    { outbreaks: 2 },
  ],
  [
    'the eighth outbreak loses',
    rolling([], END, {
      outbreaks: 7,
      regions: { 1: { red: 3 }, 2: { red: 3 } },
      chance: { ...crosses(3), red: [1, 0, 0] },
    }),
    { outbreaks: 8, step: 'over', result: { won: false, reason: 'outbreaks' } },
  ],
  [
    'space 28 loses',
    rolling(['biohazard', 'biohazard'], [], { track: 27 }),
    { track: 28, result: { won: false, reason: 'track' } },
  ],
  ['drawing the last die is safe', rolling([], END, bagOf(3)), { result: null, current: 1 }],
  [
    'a bag that is one short loses',
    rolling([], END, bagOf(2)),
    { result: { won: false, reason: 'bag' } },
  ],
  [
    'also in an epidemic',
    rolling(['biohazard'], [], { track: 3, ...bagOf(2) }),
    { result: { won: false, reason: 'bag' } },
  ],
  [
    'the fourth cure wins',
    rolling([], [[0, 'findCure', { color: 'red' }]], {
      players: [player('medic', 1, samples(3, 'red')), player('scientist')],
      cured: ['blue', 'yellow', 'black'],
      chance: { red: [6, 6, 1] },
    }),
    { result: { won: true, reason: 'cures' } },
  ],
]);

test('the facts of an epidemic name every die', () => {
  const chance = { bag: ['red', 'black', 'red'], red: [1, 0], black: [3], blue: [6] };
  const { facts } = outcomeOf(
    rolling(['biohazard'], [], { track: 3, center: { blue: 1 }, chance }),
  );
  expect(facts.map(({ type }) => type)).toEqual([
    'rolled',
    'biohazard',
    'epidemic',
    'drew',
    'infected',
  ]);
  expect(facts.at(-1).dice).toEqual([
    { color: 'blue', from: 'center', pips: 6 },
    { color: 'red', from: 'bag', pips: 1 },
    { color: 'black', from: 'bag', pips: 3 },
    { color: 'red', from: 'bag', pips: 0 },
  ]);
});
