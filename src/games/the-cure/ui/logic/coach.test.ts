import { percent } from '../../../../ui/team/chance';
import { outcomeOf, player, rolling, samples } from '../../testing/scenario';
import english from '../locales/en.json';
import { adviceFor, curesInReach } from './coach';

const holding = (count, role = 'medic') => [
  player(role, 1, samples(count, 'red', 1)),
  player('generalist', 2),
];
const PLANNER = 'contingency-planner';
const LOST = Array(5).fill('biohazard');

test.each([
  ['roll', {}, 0],
  ['waiting', {}, 1],
  ['watching', {}, null],
  ['nearOutbreak', rolling(['treat'], [], { regions: { 1: { red: 3 } }, center: { red: 1 } }), 0],
  ['sample', rolling(['treat'], [], { regions: { 1: { red: 2 } }, center: { red: 1 } }), 0],
  ['treat', rolling(['treat'], [], { regions: { 1: { red: 2 } } }), 0],
  ['travel', rolling(['sail']), 0],
  ['cross', rolling(Array(5).fill('cross'), [], { role: PLANNER, center: { red: 1 } }), 0],
  ['reroll', rolling([]), 0],
  ['cure', rolling(LOST, [], { players: holding(4), track: 4 }), 0],
  ['end', rolling(LOST, [], { players: holding(2), track: 4 }), 0],
  ['biohazard', rolling(['biohazard'], [], { events: ['hazmat-suit'], cdc: { red: 1 } }), 1],
])('the coach says "%s"', (key, parts, seat) => {
  expect(adviceFor(outcomeOf(parts), seat).key).toBe(key);
  expect(english.coach).toHaveProperty([key, 'why']);
});

test.each([
  ['two red samples', holding(2), [], []],
  ['two, for the Scientist', holding(2, 'scientist'), [], [11]],
  ['four', holding(4), [], [46]],
  ['four that were already tried', holding(4), [[0, 'findCure', { color: 'red' }]], []],
])('the cures worth a warning with %s', (_, players, moves, chances) => {
  const view = outcomeOf(rolling([], moves, { players, chance: { red: [0, 0, 0, 0] } }));
  expect(curesInReach(view, 0).map(({ chance }) => percent(chance))).toEqual(chances);
});

const SUIT = { events: ['hazmat-suit'], cdc: { red: 1 } };
test.each([
  ['the Generalist’s first', 'generalist', 1, 27, 'harmless'],
  ['the Generalist’s second', 'generalist', 2, 0, ''],
  ['the one that ends the track', 'medic', 1, 27, 'fatal'],
  ['two, where one ends it', 'medic', 2, 27, 'hopeless'],
])('the Hazmat Suit’s prompt knows %s', (_, role, count, track, context) => {
  const view = outcomeOf(rolling(Array(count).fill('biohazard'), [], { role, track, ...SUIT }));
  expect(adviceFor(view, 0).params.context).toBe(context);
});
