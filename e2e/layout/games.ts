// Crowded positions, with the longest words of each game.
import type { Page } from '@playwright/test';
import { board, expect, store } from '../helpers';

const samples = (color: string, count: number, lockedBy: number) =>
  Array(count).fill({ color, lockedBy });

export const PANDEMIC_SEATS = [{}, { name: 'Bernadette' }, { name: 'Maximilian' }, {}];

export const PANDEMIC = {
  players: [
    {
      role: 'dispatcher',
      city: 'istanbul',
      hand: [
        ...['johannesburg', 'st-petersburg', 'ho-chi-minh-city', 'istanbul'],
        ...['resilient-population', 'forecast', 'airlift'],
      ],
    },
    { role: 'quarantine-specialist', city: 'istanbul', hand: ['san-francisco', 'washington'] },
    { role: 'contingency-planner', city: 'cairo', hand: ['government-grant', 'one-quiet-night'] },
    { role: 'operations-expert', city: 'milan', hand: ['buenos-aires', 'los-angeles'] },
  ],
  cubes: {
    istanbul: { black: 3, blue: 2 },
    baghdad: { black: 3 },
    milan: { blue: 3 },
    moscow: { black: 2 },
  },
  playerDeck: ['osaka', 'seoul', 'tokyo', 'lima', 'lagos', 'epidemic', 'paris', 'essen', 'delhi'],
  infectionDeck: ['johannesburg', 'st-petersburg', 'ho-chi-minh-city', 'san-francisco'].concat([
    'washington',
    'buenos-aires',
    'baghdad',
    'milan',
    'moscow',
    'tokyo',
    'lima',
    'lagos',
  ]),
};

const treat = (city: string) => ({ type: 'treat', city });
const handOver = { type: 'handOver', card: 'st-petersburg', other: 1, city: 'st-petersburg' };

/** A full plan, and a request that the last seat has yet to answer. */
export const PANDEMIC_TALK = [
  {
    kind: 'plan',
    add: [
      { to: 0, wish: handOver },
      { to: 1, wish: { type: 'collect', color: 'blue' } },
      { to: 2, wish: treat('baghdad') },
      { to: 3, wish: treat('milan') },
    ],
  },
  { kind: 'ask', to: 3, wish: treat('moscow') },
].map((remark) => [1, 'say', { remark }]);

export const THE_CURE = {
  players: [
    { role: 'dispatcher', region: 4, samples: samples('black', 3, 1).concat(samples('red', 3, 2)) },
    { role: 'containment-specialist', region: 4, samples: samples('yellow', 1, 3) },
    { role: 'contingency-planner', region: 4 },
    { role: 'generalist', region: 5 },
    { role: 'scientist', region: 1 },
  ],
  regions: { 1: { red: 1, blue: 3 }, 4: { red: 3, black: 2, yellow: 2 }, 5: { yellow: 3 } },
  center: { blue: 2, black: 1 },
  cdc: { yellow: 1, red: 2 },
  events: ['remote-treatment', 'second-opinion', 'courier'],
  track: 1,
};

export const CURE_TASKS = [
  { type: 'handOver', other: 0, region: 4, color: 'yellow' },
  { type: 'treat', region: 4 },
  { type: 'collect', color: 'red' },
].map((wish, index) => {
  const to = index + 1;
  return [to, 'say', { remark: { kind: 'plan', add: [{ to, wish }] } }];
});

interface Staging {
  position: { players: object[] };
  seats?: object[];
  moves?: unknown[];
  chance?: object;
  rules?: object;
  solo?: boolean;
  daily?: string;
}

/** Opens a game on this device in a position, as a record describes it. */
export async function openGame(page: Page, game: string, staging: Staging): Promise<void> {
  const { position, chance, rules, ...rest } = staging;
  const save = {
    ...{ format: 1, game, seed: 1, savedAt: 0, outcome: null, moves: [], solo: true },
    seats: position.players.map(() => ({})),
    record: { format: 1, game, position, chance, rules, moves: [] },
    ...rest,
  };
  await store(page, { 'local.staged': save, 'v1.preference.the-cure.introduction': 'seen' });
  await page.goto('/local/staged');
  await expect(board(page).or(page.getByTestId('cover'))).toBeVisible();
}
