import { CITIES, CITY, cityCards } from '.';
import { Match } from '../../core';
import { pandemicRules } from '../game';

const dealt = (seats, setupData = {}, seed = 1) =>
  new Match(pandemicRules, { seats, seed, setupData: { randomRoles: true, ...setupData } });

test('the board has 48 cities and 93 links, each listed at both ends', () => {
  const ends = CITIES.flatMap((city) => CITY[city].links.map((to) => [city, to]));
  expect(Object.keys(CITY)).toEqual(CITIES);
  expect(CITIES).toHaveLength(48);
  expect(ends).toHaveLength(2 * 93);
  expect(ends.filter(([city, to]) => !CITY[to].links.includes(city))).toEqual([]);
});

test.each([
  { seats: 2, epidemics: 4, hand: 4, piles: [13, 12, 12, 12] },
  { seats: 3, epidemics: 5, hand: 3, piles: [10, 10, 10, 10, 9] },
  { seats: 4, epidemics: 6, hand: 2, piles: [9, 9, 9, 8, 8, 8] },
])(
  '$seats players, $epidemics epidemics: small piles lie lowest',
  ({ seats, epidemics, ...want }) => {
    const { G } = dealt(seats, { epidemics });
    expect(G.players.map(({ hand }) => hand.length)).toEqual(Array(seats).fill(want.hand));
    expect(G.playerPiles.map(({ size }) => size)).toEqual(want.piles);
    expect(G.rules.openHands).toBe(epidemics === 4);
  },
);

test('nine cities start with 3, 2 and 1 cubes', () => {
  const { G } = dealt(2);
  const counts = G.infectionDiscard.map((city) => G.cubes[city][CITY[city].color]);
  expect(counts).toEqual([3, 3, 3, 2, 2, 2, 1, 1, 1]);
});

test.each([1, 2, 3, 4, 5])('the most populous city starts (seed %d)', (seed) => {
  const { G, state } = dealt(4, {}, seed);
  const held = G.players.flatMap((player) => cityCards(player));
  const [largest] = held.sort((a, b) => CITY[b].population - CITY[a].population);
  expect(G.players[G.current].hand).toContain(largest);
  expect(state.ctx).toMatchObject({ phase: 'play', currentPlayer: String(G.current) });
});

test('in the first edition the players say who starts, and have five roles', () => {
  const match = new Match(pandemicRules, { seats: 3, seed: 1, setupData: { edition: 1 } });
  expect(match.state.G.roles).toHaveLength(5);
  expect(match.play(0, { name: 'chooseStarter', seat: 2 })).toBeNull();
  for (const seat of [0, 1, 2]) match.play(seat, { name: 'chooseRole', role: 'random' });
  expect(match.waitingFor).toEqual([2]);
});
