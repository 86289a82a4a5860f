import { Match } from '../../../core';
import { pandemicRules } from '../../game';
import { player, scenario } from '../../testing/scenario';
import { findRoutes, journeys } from './routes';

const routesOf = (position, pawn = 0) => findRoutes(scenario(position).view(0), 0, pawn);
const alone = (...seat) => ({
  players: [player(...seat), player('researcher', [], { city: 'sydney' })],
});
const brief = (routes) =>
  routes?.map(({ moves }) => moves.map(({ name, to }) => `${name} ${to}`).join(', '));

test.each([
  ['a neighbor', alone('medic'), 'miami', ['drive miami']],
  [
    'across the Pacific',
    alone('medic'),
    'tokyo',
    ['drive chicago, drive san-francisco, drive tokyo'],
  ],
  ['too far', alone('medic'), 'delhi', undefined],
  ['too far for what is left', { ...alone('medic'), actionsLeft: 1 }, 'bogota', undefined],
  ['where the pawn stands', alone('medic'), 'atlanta', undefined],
  [
    'by shuttle',
    { ...alone('medic'), stations: ['atlanta', 'delhi'] },
    'mumbai',
    ['shuttleFlight delhi, drive mumbai'],
  ],
  [
    'free first, then faster',
    alone('medic', ['bogota']),
    'bogota',
    ['drive miami, drive bogota', 'directFlight bogota'],
  ],
  ['no card that saves nothing', alone('medic', ['miami']), 'miami', ['drive miami']],
  [
    'a drive to a charter',
    alone('medic', ['miami']),
    'delhi',
    ['drive miami, charterFlight delhi'],
  ],
  [
    'either of two cards',
    alone('medic', ['delhi', 'atlanta']),
    'delhi',
    ['directFlight delhi', 'charterFlight delhi'],
  ],
  [
    'two cards when one will not do',
    { ...alone('medic', ['paris', 'milan']), actionsLeft: 3 },
    'jakarta',
    ['directFlight paris, drive milan, charterFlight jakarta'],
  ],
  ['joining a pawn', alone('dispatcher'), 'jakarta', ['rendezvous sydney, drive jakarta']],
  ['a station flight', alone('operations-expert', ['lima']), 'delhi', ['operationsFlight delhi']],
  [
    'a station flight already used',
    { ...alone('operations-expert', ['santiago']), actionsLeft: 3, usedOperationsFlight: true },
    'delhi',
    undefined,
  ],
])('%s', (_, position, city, expected) => {
  expect(brief(routesOf(position).get(city))).toEqual(expected);
});

test('only the Dispatcher has routes for another pawn, even where its owner must be asked', () => {
  const rules = { consent: 'ask' };
  expect(routesOf({ ...alone('medic'), rules }, 1).size).toBe(0);
  expect(routesOf({ ...alone('dispatcher'), rules }, 1).get('miami')[0].moves).toEqual([
    { name: 'rendezvous', pawn: 1, to: 'atlanta' },
    { name: 'drive', pawn: 1, to: 'miami' },
  ]);
});

test('no route leaves a city that holds the pawn', () => {
  const held = {
    rules: { strain: true },
    strain: 'blue',
    strainEffects: ['government-interference'],
  };
  const routes = routesOf({ ...alone('medic'), ...held, cubes: { chicago: { blue: 1 } } });
  expect(brief(routes.get('montreal'))).toEqual(['drive washington, drive montreal']);
  expect(routesOf({ ...alone('medic'), ...held, cubes: { atlanta: { blue: 1 } } }).size).toBe(0);
});

test('with a Mobile Hospital, there is a route for each color at its end', () => {
  const cubes = { miami: { blue: 1, yellow: 2 }, bogota: { red: 1, yellow: 1 }, lima: { red: 1 } };
  const routes = routesOf({
    ...alone('medic'),
    rules: { brink: true },
    mobileHospital: true,
    cubes,
  });
  const colors = (city) => routes.get(city).map(({ moves }) => moves.map(({ color }) => color));
  expect(colors('bogota')).toEqual([
    [undefined, 'yellow'],
    [undefined, 'red'],
  ]);
  expect(colors('lima')).toEqual([[undefined, undefined, undefined]]);
});

test('there are none out of turn', () => {
  expect(routesOf({ ...alone('medic'), current: 1 }).size).toBe(0);
});

test.each([
  alone('medic', ['chicago', 'cairo']),
  alone('dispatcher', ['jakarta', 'lagos']),
  alone('operations-expert', ['washington'], { city: 'miami' }),
])('the first route is the cheapest of all that the game allows: %#', (seats) => {
  const start = scenario({ ...seats, actionsLeft: 3, stations: ['atlanta', 'paris'] });
  const cheapest = {};
  function explore(from) {
    for (const move of journeys(from.view(0), 0, 0)) {
      const match = new Match(pandemicRules, { resume: from.state });
      expect(match.play(0, move)).toBeNull();
      const spent = seats.players[0].hand.length - match.G.players[0].hand.length;
      const price = 10 * spent + 3 - match.G.actionsLeft;
      cheapest[move.to] = Math.min(price, cheapest[move.to] ?? Infinity);
      explore(match);
    }
  }
  explore(start);
  delete cheapest[seats.players[0].city];
  const found = [...findRoutes(start.view(0), 0, 0)].map(([city, [{ cards, moves }]]) => [
    city,
    10 * cards.length + moves.length,
  ]);
  expect(Object.fromEntries(found)).toEqual(cheapest);
});
