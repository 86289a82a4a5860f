import fc from 'fast-check';
import { join } from 'node:path';
import { pandemic } from '.';
import { combinations } from '../core/lists';
import { describeCases } from '../testing/cases';
import { describeProperties } from '../testing/properties';
import {
  CITIES,
  colorsOf,
  cubeSupply,
  EXPANSIONS,
  isEpidemic,
  isEvent,
  isWon,
  setOf,
  specimensOf,
} from './rules';

describe('worked cases', () => describeCases(join(__dirname, 'cases')));

const repeatsIn = (cards) => cards.length - new Set(cards).size;

function checkPlayerCards(G) {
  const set = setOf(G.rules);
  const held = G.players.flatMap(({ hand, stored }) => [...hand, stored ?? []]).flat();
  const { playerDeck } = G.secret;
  const cards = [...held, ...playerDeck, ...G.playerDiscard, ...G.removed, ...G.pendingCards];
  const named = cards.filter((card) => card !== 'epidemic');
  const events = named.filter(isEvent);
  const epidemics = playerDeck.filter(isEpidemic).length + G.epidemics + G.epidemicsPending;
  expect([4, 5, 6, 7]).toContain(epidemics);
  expect({
    repeats: repeatsIn(named),
    others: named
      .filter((card) => !isEvent(card) && !isEpidemic(card))
      .sort()
      .join(),
    events: events.filter((card) => set.events.includes(card)).length,
    leftOut: G.eventsLeftOut,
    strainCards: named.filter(isEpidemic).length,
  }).toEqual({
    repeats: 0,
    others: [...CITIES, ...set.mutationCards].sort().join(),
    events: G.rules.brink ? 2 * G.players.length : 5,
    leftOut: set.events.length - events.length,
    strainCards: G.rules.strain ? epidemics : 0,
  });
}

function checkInfectionCards(G) {
  // Resilient Population takes out one card each time: once from a hand, once more if stored.
  const infections = [...G.secret.infectionDeck, ...G.infectionDiscard];
  const spent = [...G.playerDiscard, ...G.removed, ...G.players.map(({ stored }) => stored)];
  const mostRemoved = spent.includes('resilient-population') ? 2 : 0;
  const all = CITIES.length + setOf(G.rules).mutationFlips.length;
  expect(repeatsIn(infections)).toBe(0);
  expect(all - infections.length).toBeLessThanOrEqual(mostRemoved);
}

function checkCubes(G) {
  const counts = Object.values(G.cubes).flatMap(Object.values);
  const isStray = (color) =>
    cubeSupply(G, color) < 0 ||
    G.players.some(
      (player) =>
        specimensOf(player, color) > 0 && (G.cures[color] || player.role !== 'field-operative'),
    );
  expect([
    ...counts.filter((count) => count < 1 || count > 3),
    ...colorsOf(G).filter(isStray),
  ]).toEqual([]);
  expect(isWon(G)).toBe(G.result?.won ?? false);
}

/** What the table knows of the decks is true. */
function checkKnowledge(G) {
  const [players, cities] = [[...G.secret.playerDeck], [...G.secret.infectionDeck]];
  const piles = G.playerPiles.map(({ size }) => players.splice(0, size).filter(isEpidemic).length);
  const layers = G.infectionLayers.map(({ length }) => cities.splice(0, length).sort());
  expect(piles).toEqual(G.playerPiles.map(({ epidemics }) => epidemics));
  expect(layers.join('|')).toBe(G.infectionLayers.join('|'));
  expect([...players, ...cities]).toEqual([]);
}

const everyMix = [0, 1, 2, 3]
  .flatMap((size) => combinations(EXPANSIONS, size))
  .map((mix) => Object.fromEntries(mix.map((option) => [option, true])));

describe('random games', () =>
  describeProperties(pandemic, {
    checkParts(G) {
      for (const check of [checkPlayerCards, checkInfectionCards, checkCubes, checkKnowledge])
        check(G);
    },
    options: fc.record({
      epidemics: fc.constantFrom(4, 5, 6, 7),
      openHands: fc.boolean(),
      consent: fc.constantFrom('ask', 'assume'),
    }),
    mixes: [
      ...everyMix,
      { edition: 1, epidemics: 4 },
      { edition: 1, epidemics: 6 },
      { brink: true, strain: true, mutation: true, epidemics: 7, seats: 5 },
    ],
  }));
