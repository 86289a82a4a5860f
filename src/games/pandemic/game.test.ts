import fc from 'fast-check';
import { join } from 'node:path';
import { pandemic } from '.';
import { describeCases } from '../testing/cases';
import { describeProperties } from '../testing/properties';
import { CITIES, COLORS, cubeSupply, EVENTS } from './rules';

describe('worked cases', () => describeCases(join(__dirname, 'cases')));

const ALL_CARDS = [...CITIES, ...EVENTS].sort().join();
const epidemicsIn = (cards) => cards.filter((card) => card === 'epidemic').length;

function checkParts(G) {
  const { playerDeck, infectionDeck } = G.secret;
  const held = G.players.flatMap(({ hand, stored }) => [...hand, stored ?? []]).flat();
  const cards = [...held, ...playerDeck, ...G.playerDiscard, ...G.removed];
  const drawn = G.epidemics + G.epidemicsPending;
  expect(
    cards
      .filter((card) => card !== 'epidemic')
      .sort()
      .join(),
  ).toBe(ALL_CARDS);
  expect([4, 5, 6]).toContain(epidemicsIn(playerDeck) + drawn);

  // Resilient Population takes out one card each time: once from a hand, once more if stored.
  const infections = [...infectionDeck, ...G.infectionDiscard];
  const spent = [...G.playerDiscard, ...G.removed, ...G.players.map(({ stored }) => stored)];
  const mostRemoved = spent.includes('resilient-population') ? 2 : 0;
  expect(new Set(infections).size).toBe(infections.length);
  expect(CITIES.length - infections.length).toBeLessThanOrEqual(mostRemoved);

  const counts = Object.values(G.cubes).flatMap(Object.values);
  expect(counts.filter((count) => count < 1 || count > 3)).toEqual([]);
  expect(COLORS.filter((color) => cubeSupply(G, color) < 0)).toEqual([]);

  // What the table knows of the decks is true.
  const [players, cities] = [[...playerDeck], [...infectionDeck]];
  const piles = G.playerPiles.map(({ size }) => epidemicsIn(players.splice(0, size)));
  const layers = G.infectionLayers.map(({ length }) => cities.splice(0, length).sort());
  expect(piles).toEqual(G.playerPiles.map(({ epidemics }) => epidemics));
  expect(layers.join('|')).toBe(G.infectionLayers.join('|'));
  expect([...players, ...cities]).toEqual([]);
}

describe('random games', () =>
  describeProperties(pandemic, {
    checkParts,
    options: fc.record({
      epidemics: fc.constantFrom(4, 5, 6),
      edition: fc.constantFrom(1, 2),
      openHands: fc.boolean(),
      consent: fc.constantFrom('ask', 'assume'),
    }),
  }));
