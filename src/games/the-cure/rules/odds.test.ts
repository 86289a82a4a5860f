import { outcomeOf, rolling } from '../testing/scenario';
import { colorsLandingIn, cureChance, alarmChance, landingChances, REGIONS } from '.';

test.each([
  ['black', 7.41, 46.91],
  ['yellow', 12.04, 45.76],
  ['blue', 20.37, 45.06],
  ['red', 23.15, 45.76],
])('%s makes 13 in %d%% of rolls with three dice, and %d%% with four', (color, three, four) => {
  expect(100 * cureChance(color, 3)).toBeCloseTo(three, 2);
  expect(100 * cureChance(color, 4)).toBeCloseTo(four, 2);
});

test('two samples cure only with the Scientist’s bonus, and only on two sixes', () => {
  expect(cureChance('red', 2)).toBe(0);
  expect(cureChance('red', 2, 2)).toBeCloseTo(1 / 9);
  expect(cureChance('yellow', 2, 2)).toBe(0);
});

test.each([
  ['one space off', { track: 3 }, 2, 11 / 36],
  ['two spaces off', { track: 2 }, 2, 1 / 36],
  ['just after an epidemic', { track: 4 }, 3, 0],
  ['for a Generalist who has had no biohazard', { track: 3, role: 'generalist' }, 2, 1 / 36],
  ['at the end of the track', { track: 27 }, 1, 1 / 6],
])('the chance of an epidemic %s', (_, parts, dice, chance) =>
  expect(alarmChance(outcomeOf(parts), dice)).toBeCloseTo(chance),
);

test('the Generalist’s first biohazard uses up his protection', () => {
  const view = outcomeOf(rolling(['biohazard'], [], { role: 'generalist', track: 3 }));
  expect(alarmChance(view, 1)).toBeCloseTo(1 / 6);
});

test('each region can be reached by the colors that show its number', () =>
  expect(REGIONS.map((region) => colorsLandingIn(region).join())).toEqual([
    'blue,red',
    'blue,yellow',
    'blue,black',
    'yellow,black,red',
    'yellow,black',
    'blue,red',
  ]));

test('landing chances follow the bag', () => {
  const chances = landingChances(outcomeOf({ center: { blue: 12 } }), 3);
  expect(chances).toEqual({ blue: 0, yellow: 0, red: 0, black: expect.closeTo(1 / 6) });
});
