import { klona } from 'klona/json';
import { Random } from '../../../../bots/search/random';
import { seededChance } from '../../../../bots/search/seeded-chance';
import { outcomeOf, player, rolling, samples } from '../testing/scenario';
import { alarmChance, apply, turnOdds, nextThrow, REGIONS } from '.';

const PLAYOUTS = 4000;

/** Ends the turn with the real rules and no optional move, and gives the facts. */
function playOut({ facts: _, match, ...state }, chance) {
  const G = klona(state);
  const facts = [];
  const effects = { chance, note: (fact) => facts.push(fact) };
  while (!G.result && G.turn === state.turn) {
    const name = { roll: 'roll', actions: 'endTurn', biohazard: 'pass', putBack: 'putBack' }[
      G.step
    ];
    apply(G, G.current, { name, color: G.draw && chance.pick('choice', G.draw.colors) }, effects);
  }
  return facts;
}

const HAPPENS = {
  infected: (fact, region) =>
    fact.type === 'infected'
      ? fact.dice.some(({ pips }) => pips === region)
      : fact.type === 'outbreak' && fact.to === region,
  outbreak: (fact, region) => fact.type === 'outbreak' && fact.from === region,
};

const frequency = (games, happens) =>
  games.filter((facts) => facts.some(happens)).length / games.length;

/** Four standard errors, and so nothing where the chance is 0 or 1. */
const margin = (chance) => 4 * Math.sqrt(Math.abs(chance * (1 - chance)) / PLAYOUTS) + 1e-9;

/** Each figure of the overlay, beside how often it came true. */
function compare(state) {
  const chance = seededChance(new Random(1));
  const games = Array.from({ length: PLAYOUTS }, () => playOut(state, chance));
  const odds = turnOdds(state);
  const isAlarm = (fact) => fact.type === 'epidemic' || fact.reason === 'track';
  return [
    {
      harm: 'epidemic',
      said: alarmChance(state, state.step === 'roll' ? nextThrow(state) : 0),
      seen: frequency(games, isAlarm),
    },
    ...REGIONS.flatMap((region) =>
      Object.entries(HAPPENS).map(([harm, happens]) => ({
        harm,
        region,
        said: odds[region][harm],
        seen: frequency(games, (fact) => happens(fact, region)),
      })),
    ),
  ];
}

const regions = {
  1: { red: 3, blue: 3 },
  2: { red: 3, yellow: 2 },
  3: { black: 3 },
  4: { black: 2 },
  6: { red: 2, blue: 3 },
};
const center = { red: 2, black: 3, yellow: 1 };
const brink = { regions, center, track: 3 };
const locked = [player('medic', 1, samples(3, 'yellow')), player('scientist')];

test.each([
  ['the last draw alone, with chains', rolling([], [], { regions, center })],
  ['a roll that may bring two epidemics', brink],
  ['an epidemic that raises the rate', { ...brink, track: 11 }],
  ['the Generalist’s seven dice and harmless biohazard', { ...brink, role: 'generalist' }],
  ['dice locked under samples', { ...brink, players: locked }],
  ['cured colors', { ...brink, cured: ['red', 'black'] }],
  ['a Quiet Night', { ...brink, quietNight: true }],
  ['an Early Warning', { ...brink, earlyWarning: true }],
  ['a bag with one draw left', { ...brink, cdc: { red: 1, blue: 4, yellow: 8, black: 3 } }],
  ['the end of the track in reach', { ...brink, track: 27 }],
  [
    'a biohazard that waits for an answer',
    rolling(['biohazard'], [], { ...brink, events: ['hazmat-suit'], cdc: { yellow: 1 } }),
  ],
  [
    'an epidemic’s open draw',
    rolling(['biohazard', 'biohazard'], [], {
      ...brink,
      earlyWarning: true,
      chance: { bag: ['red', 'blue', 'blue'] },
    }),
  ],
  [
    'the last draw lying open',
    rolling([], [[0, 'endTurn']], {
      ...brink,
      earlyWarning: true,
      chance: { bag: ['red', 'blue', 'black'] },
    }),
  ],
])('the odds agree with play-outs of the rules: %s', (_, parts) => {
  // The odds look past an eighth outbreak, so these play-outs must not stop at it.
  const figures = compare({ ...outcomeOf(parts), outbreaks: -100 });
  expect(figures.filter(({ said, seen }) => Math.abs(said - seen) > margin(said))).toEqual([]);
});

test('where an eighth outbreak may cut the turn short, the odds err only on the high side', () => {
  const figures = compare(outcomeOf({ ...brink, outbreaks: 7 }));
  expect(figures.filter(({ said, seen }) => seen > said + margin(said))).toEqual([]);
});

test('a chain reaches a region in which its color never lands', () => {
  const cdc = { blue: 12, yellow: 12, black: 12 };
  const odds = turnOdds(
    outcomeOf(rolling([], [], { regions: { 1: { red: 3 }, 2: { red: 3 } }, cdc })),
  );
  const hit = expect.closeTo(1 - (2 / 3) ** 3, 10);
  expect([odds[2], odds[3]]).toEqual([
    { infected: hit, outbreak: hit },
    { infected: hit, outbreak: 0 },
  ]);
});
