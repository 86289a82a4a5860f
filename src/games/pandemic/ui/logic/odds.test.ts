import { klona } from 'klona';
import { Random } from '../../../../../bots/search/random';
import { seededChance } from '../../../../../bots/search/seeded-chance';
import { apply, CITIES, deal, imagine, legalMoves, optionsSchema, viewFor } from '../../rules';
import { player, scenario } from '../../testing/scenario';
import { oddsOf } from './odds';
import { silentEffects } from '../../../core';

const PLAYOUTS = 1500;

/** Moves the turn on with no action and no event. */
function idle(state, effects) {
  const [seat] = state.waitingFor;
  const name = { actions: 'endActions', discard: 'discard' }[state.step] ?? 'pass';
  apply(state, seat, { name, card: state.players[seat].hand[0] }, effects);
}

/** How often each thing happens when the real rules finish the turn, over shuffled decks. */
function playOut(view) {
  const chance = seededChance(new Random(7));
  const shares = {};
  for (let run = 0; run < PLAYOUTS; run++) {
    const state = imagine(klona(view), chance);
    const seen = new Set();
    const note = ({ type, city }) => {
      // The odds look past a loss.
      Object.assign(state, { outbreaks: 0, result: null });
      if (type === 'epidemic') seen.add('epidemic');
      if (type === 'cubes' || type === 'outbreak') seen.add(`${city} infected`);
      if (type === 'outbreak') seen.add(`${city} outbreak`);
    };
    while (state.turn === view.turn) idle(state, { ...silentEffects(chance), note });
    for (const name of seen) shares[name] = (shares[name] ?? 0) + 1 / PLAYOUTS;
  }
  return shares;
}

function expectToMatchPlayouts(view) {
  const { epidemic, cities, isEstimate } = oddsOf(view, PLAYOUTS);
  const shares = playOut(view);
  const claims = CITIES.flatMap((city) =>
    Object.entries(cities[city]).map(([kind, chance]) => [`${city} ${kind}`, chance]),
  );
  // Four and a half standard errors, and nothing at all for what is called certain or impossible.
  const spread = (chance) => 4.5 * Math.sqrt((chance * (1 - chance)) / PLAYOUTS) + 2 / PLAYOUTS;
  const slack = (chance, share) => {
    // An estimate has an error of its own.
    if (isEstimate) return Math.SQRT2 * spread((chance + share) / 2);
    return chance % 1 === 0 ? 1e-6 : spread(chance);
  };
  const misses = [['epidemic', epidemic], ...claims]
    .map(([name, chance]) => ({ name, chance, share: shares[name] ?? 0 }))
    .filter(({ chance, share }) => Math.abs(chance - share) > slack(chance, share));
  expect(misses).toEqual([]);
}

const HOT = {
  cubes: {
    paris: { blue: 3 },
    madrid: { blue: 3 },
    london: { blue: 2 },
    algiers: { black: 3, blue: 1 },
    lima: { yellow: 1 },
  },
  infectionDeck: ['paris', 'london', 'algiers', 'tokyo', 'lima', 'essen', 'cairo'],
  infectionLayers: [
    ['algiers', 'london', 'paris', 'tokyo'],
    ['cairo', 'essen', 'lima'],
  ],
  infectionDiscard: ['madrid', 'osaka'],
  playerDeck: ['epidemic', 'seoul', 'taipei', 'manila'],
  epidemics: 2,
};
const team = (role, city, hand = []) => [player(role, hand, { city }), player('scientist')];
const TWO_PILES = {
  playerDeck: ['epidemic', 'epidemic', 'seoul'],
  playerPiles: [
    { size: 1, epidemics: 1 },
    { size: 2, epidemics: 1 },
  ],
};
const viewOf = (parts) => scenario({ ...HOT, ...parts }).view(null);
const END = [0, 'endActions'];

test.each([
  ['chains and an epidemic', {}],
  ['two epidemics', TWO_PILES],
  ['a quiet night', { quietNight: true }],
  ['a travel ban', { rules: { brink: true }, travelBan: 1 }],
  [
    'both challenges',
    {
      rules: { strain: true, mutation: true },
      playerDeck: ['rate-effect', 'mutation-spreads', 'taipei', 'manila'],
      infectionDiscard: ['madrid', 'mutation-1'],
    },
  ],
  ['an eradicated color', { cures: { red: 'eradicated' } }],
  ['a Medic with the cure', { players: team('medic', 'essen'), cures: { blue: 'cured' } }],
  ['a Quarantine Specialist', { players: team('quarantine-specialist', 'milan') }],
  [
    'a stop inside an epidemic',
    { players: team('medic', 'lima', ['resilient-population']), moves: [END] },
  ],
  [
    'a stop between infections',
    { players: team('medic', 'lima', ['airlift']), moves: [END, [0, 'pass']] },
  ],
])('the odds match play-outs with %s', (_, parts) => expectToMatchPlayouts(viewOf(parts)));

test.each([1, 2, 3, 4])('the odds match play-outs in the middle of dealt game %i', (seed) => {
  const random = new Random(seed);
  const effects = silentEffects(seededChance(random));
  const options = optionsSchema.parse({ epidemics: 6 });
  const state = deal(
    { options, roles: ['medic', 'quarantine-specialist'], starter: null },
    effects,
  );
  while (state.step !== 'actions' || state.epidemics === 0) {
    const drives = legalMoves(state, state.current).filter(({ name }) => name === 'drive');
    if (drives.length > 0)
      apply(state, state.current, drives[random.below(drives.length)], effects);
    else idle(state, effects);
  }
  expectToMatchPlayouts(viewFor(state, null));
});

test('known cases come out exactly', () => {
  const { epidemic, cities } = oddsOf(viewOf({ playerDeck: ['seoul', 'taipei'] }));
  // Two of four cards are drawn. Madrid breaks out only after Paris, which London cannot set off.
  expect([epidemic, cities.tokyo.infected, cities.madrid.outbreak]).toEqual([0, 0.5, 0.5]);
  expect(cities.lima).toEqual({ infected: 0, outbreak: 0 });
  expect(oddsOf(viewOf({})).epidemic).toBe(0.5);
});

test('nothing is infected when the draw ends the game', () => {
  expect(oddsOf(viewOf({ playerDeck: ['epidemic'] })).cities.paris.infected).toBe(0);
});

describe('with a challenge, an estimate is near the chance worked out by hand', () => {
  const blueStrain = (...strainEffects) => ({
    rules: { strain: true },
    strain: 'blue',
    strainEffects,
  });
  const mutation = { rules: { mutation: true } };
  const known = (...layers) => ({ infectionDeck: layers.flat(), infectionLayers: layers });
  const CALM = known(['lima'], ['tokyo'], ['cairo', 'delhi', 'osaka', 'seoul']);

  test.each([
    [
      // Tokyo is the second card in one case of three, and follows Paris in one of six.
      'an extra flip',
      { ...blueStrain('rate-effect'), ...known(['lima'], ['cairo', 'paris', 'tokyo']) },
      'tokyo',
      1 / 3 + 1 / 6,
    ],
    [
      'a mutation flip',
      { ...mutation, ...known(['mutation-1'], ['lima'], ['cairo', 'delhi']) },
      'cairo',
      1 / 2,
    ],
    [
      'a mutation that may be drawn',
      { ...mutation, ...CALM, playerDeck: ['mutation-threatens', 'bogota', 'miami', 'essen'] },
      'cairo',
      1 / 2 / 4,
    ],
    [
      'an outbreak of purple',
      { ...mutation, ...known(['lima', 'tokyo', 'cairo']), cubes: { lima: { purple: 3 } } },
      'santiago',
      2 / 3,
    ],
  ])('%s', (_, parts, city, chance) => {
    const { cities, isEstimate } = oddsOf(scenario(parts).view(null), 500);
    expect(isEstimate).toBe(true);
    expect(Math.abs(cities[city].infected - chance)).toBeLessThan(chance % 1 === 0 ? 1e-6 : 0.06);
  });
});
