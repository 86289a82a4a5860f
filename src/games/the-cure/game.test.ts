import fc from 'fast-check';
import { join } from 'node:path';
import { theCure } from '.';
import { Match } from '../core';
import { englishTranslator } from '../core/english';
import { describeCases } from '../testing/cases';
import { describeProperties } from '../testing/properties';
import { COLORS, DIFFICULTIES, EVENTS, freeDice, REGIONS, total } from './rules';

describe('worked cases', () => describeCases(join(__dirname, 'cases')));

function checkParts(G) {
  const piles = [...Object.values(G.regions), G.center, G.cdc, G.bag];
  const loose = [
    ...G.players.flatMap(({ samples }) => samples.map(({ color }) => color)),
    ...G.cured,
    ...(G.draw?.colors ?? []),
  ];
  const counted = COLORS.map(
    (color) =>
      piles.reduce((sum, pile) => sum + pile[color], 0) +
      loose.filter((die) => die === color).length,
  );
  expect(counted).toEqual([12, 12, 12, 12]);
  expect(Math.min(...piles.flatMap(Object.values))).toBeGreaterThanOrEqual(0);
  expect(Math.min(...G.players.map((_, seat) => freeDice(G, seat)))).toBeGreaterThanOrEqual(0);
  if (G.result?.reason !== 'outbreaks') {
    expect(Math.max(...Object.values(G.regions).flatMap(Object.values))).toBeLessThanOrEqual(3);
  }
  expect([...G.events, ...G.secret.eventDeck, ...G.buriedEvents].sort()).toEqual(EVENTS.toSorted());
  expect(G.unseenEvents.toSorted()).toEqual(G.secret.eventDeck.toSorted());
}

describe('random games', () =>
  describeProperties(theCure, {
    checkParts,
    options: fc.record({ difficulty: fc.constantFrom(...DIFFICULTIES) }),
  }));

test.each([
  ['introductory', 0],
  ['standard', 4],
  ['heroic', 8],
])('%s starts on space %i with twelve dice out and no epidemic', (difficulty, track) => {
  const setupData = { difficulty, randomRoles: true };
  const { G } = new Match(theCure.rules, { seats: 5, setupData, seed: difficulty });
  expect(G).toMatchObject({ track, step: 'roll', current: 0, outbreaks: 0 });
  expect(G.players.map(({ region }) => region)).toEqual([1, 1, 1, 1, 1]);
  expect([total(G.bag), total(G.cdc), G.events.length]).toEqual([36, 0, 3]);
  const words = theCure.words(englishTranslator(theCure), G);
  expect(words.fact(G.opening[0])).toMatch(/^The diseases took hold: \w+ to /);
});

test('set-up ends even if the bag yields black for as long as it can', () => {
  const chance = {
    shuffle: (_, items) => [...items],
    pick: (_, options) => (options.includes('black') ? 'black' : options[0]),
  };
  const deal = { options: { difficulty: 'heroic' }, roles: ['medic', 'scientist'], starter: 1 };
  const G = theCure.rules.deal(deal, { chance, note() {} });
  expect(REGIONS.map((region) => G.regions[region].black)).toEqual([0, 0, 3, 3, 3, 0]);
  expect([total(G.bag), G.current]).toEqual([36, 1]);
});
