import { percent } from '../../../../ui/team/chance';
import { outcomeOf, player, rolling, samples, withBagOf } from '../../testing/scenario';
import { rescueChance, whyNotWorthBuying } from './purchases';

const players = [player('medic', 1, samples(4, 'red', 1)), player('generalist', 2)];
const TRY = [[0, 'findCure', { color: 'red' }]];
const tried = (red, parts) => rolling([], TRY, { players, chance: { red }, ...parts });
const MISS = [0, 0, 0, 0];
const offer = (event, count = 2, ...others) => ({
  events: [event, ...others],
  cdc: { blue: count },
});
const HOSPITAL = offer('field-hospital');
const pilot = { ...player('dispatcher', 2), helicopters: 1 };

test.each([
  ['before the roll', HOSPITAL, true],
  ['with a die to reroll', rolling([], [], HOSPITAL), true],
  ['after a try for a cure', tried(MISS, HOSPITAL), false],
  ['with a helicopter kept', tried(MISS, { ...HOSPITAL, players: [players[0], pilot] }), true],
  ['with an Airlift to follow', tried(MISS, offer('field-hospital', 3, 'airlift')), true],
  ['with an Airlift too dear then', tried(MISS, offer('field-hospital', 2, 'airlift')), false],
  ['to refill a short bag', tried(MISS, withBagOf(4, { ...HOSPITAL, players })), true],
])('whether a Field Hospital is sold %s', (_, parts, isSold) => {
  const why = whyNotWorthBuying(outcomeOf(parts), 'field-hospital');
  expect(why?.code).toBe(isSold ? undefined : 'inVain.field-hospital');
});

test('the rules still allow a Field Hospital that can do nothing', () => {
  const parts = tried(MISS, HOSPITAL);
  parts.moves.push([0, 'fieldHospital', { pay: ['blue', 'blue'] }]);
  expect(outcomeOf(parts)).toMatchObject({ refused: null, fieldHospital: true });
});

test.each([
  ['second-opinion', tried(MISS, offer('second-opinion'))],
  ['steady-hands', tried(MISS, offer('steady-hands', 3))],
  ['sterilization', offer('sterilization')],
  ['remote-treatment', offer('remote-treatment')],
  ['courier', offer('courier')],
])('%s is not sold where it can do nothing', (event, parts) => {
  expect(whyNotWorthBuying(outcomeOf(parts), event).code).toBe(`inVain.${event}`);
});

test('a second opinion on each die of 0 + 1 + 4 + 6', () => {
  const view = outcomeOf(tried([0, 1, 4, 6]));
  expect([0, 1, 2, 3].map((index) => percent(rescueChance(view, index)))).toEqual([50, 50, 33, 0]);
});
