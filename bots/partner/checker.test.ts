import { player, scenario } from '../../src/games/pandemic/testing/scenario';
import { explain, findingsOf, promised } from './testing/watch';

const drive = (to) => ({ name: 'drive', to });
const END = { name: 'endActions' };
const GIVE = { type: 'give', card: 'chicago' };
const FLY = [0, { name: 'directFlight', to: 'chicago' }];
const TREAT = [0, { name: 'treat', color: 'blue' }];
const plan = (seat, wish) => [seat, { kind: 'plan', add: [{ to: seat, wish }] }];
const drop = (wish, cause, cost) => [0, { kind: 'drop', to: 0, wish, cause, cost }];
const round = [0, 1, 2].map((seat) => [seat, END]);
const ROUND_IS_UP = { roundsOf: () => 1 };

/** Bots in seats 0 and 2, and a person between them. */
const table = (parts) =>
  scenario({
    rules: { consent: 'ask' },
    players: [
      player('scientist', ['chicago', 'atlanta']),
      player('medic', [], { city: 'chicago' }),
      player('dispatcher', ['paris']),
    ],
    cubes: { atlanta: { blue: 2 }, miami: { yellow: 1 } },
    playerDeck: 'osaka taipei seoul manila lima cairo delhi tehran essen milan'.split(' '),
    infectionDeck: 'santiago sydney tokyo beijing lagos moscow riyadh mumbai'.split(' '),
    ...parts,
  });
const check = (steps, tasks) => findingsOf(table(), steps, tasks);

const HAND_OVER = [
  ...promised(GIVE),
  [0, drive('chicago')],
  [0, { name: 'give', to: 1, card: 'chicago' }],
];
const JUSTIFY = [0, { kind: 'justify', to: 1, reason: { type: 'best' }, gain: 0 }];

describe('a promise', () => {
  test('that is kept is no fault, and its meeting has happened', async () => {
    expect(await check([...HAND_OVER, JUSTIFY, [1, { name: 'accept' }]])).toMatchObject({
      kinds: [],
      promises: { happened: 1 },
      meetings: { happened: 1, neither: 0 },
    });
  });

  test.each([
    ['spends the card', [...promised(GIVE), FLY]],
    ['spends a color that it keeps', [...promised({ type: 'keep', color: 'blue' }), FLY]],
    ['lets the time run out', [...promised(GIVE), ...round, [0, END]]],
  ])('is broken in silence by a bot that %s', async (_, steps) => {
    expect(await check(steps, ROUND_IS_UP)).toMatchObject({
      kinds: ['brokenPromise'],
      promises: { happened: 0, neither: 1 },
    });
  });

  test('is not, if the bot says so first', async () => {
    expect(await check([...promised(GIVE), drop(GIVE, 'better', 0.1), FLY])).toMatchObject({
      kinds: [],
      meetings: { calledOff: { better: 1 }, neither: 0 },
    });
  });

  test('is not, if the bot came and waited, though no reason was given either', async () => {
    const steps = [...promised(GIVE), [0, drive('chicago')], ...round, [0, END]];
    expect(await check(steps, ROUND_IS_UP)).toMatchObject({ kinds: [], meetings: { neither: 1 } });
  });
});

test('a bot’s own intention binds it too', async () => {
  const { kinds } = await check([plan(0, { type: 'save', card: 'chicago' }), FLY]);
  expect(kinds).toEqual(['brokenPlan']);
});

test.each([
  ['done', [...promised({ type: 'treat', city: 'atlanta' }), TREAT, TREAT]],
  ['declined', [...HAND_OVER, JUSTIFY, [1, { name: 'decline' }]]],
])('a task that is %s and still stands is stale, once', async (_, steps) => {
  expect((await check(steps)).kinds).toEqual([]);
  expect((await check(steps, { lapseOf: () => null })).kinds).toEqual(['stale']);
});

test('two bots that would meet each other in different cities conflict', async () => {
  const steps = [
    plan(0, { type: 'handOver', card: 'chicago', other: 2, city: 'chicago' }),
    plan(2, { type: 'handOver', card: 'paris', other: 0, city: 'paris' }),
  ];
  expect((await check(steps)).kinds).toEqual([]);
  expect((await check(steps, { rulesOut: () => false })).kinds).toEqual(['conflict']);
});

test.each([
  ['a station', [[0, { name: 'buildStation' }]], explain({ type: 'built', city: 'atlanta' })],
  ['a request for consent', HAND_OVER, JUSTIFY],
])('%s needs a reason', async (_, steps, reason) => {
  const start = () => table({ stations: ['tokyo'] });
  expect((await findingsOf(start(), steps)).kinds).toEqual(['unexplained']);
  expect((await findingsOf(start(), [...steps, reason])).kinds).toEqual([]);
});

describe('a statement is untrue', () => {
  const treated = (...cards) => ({ type: 'treated', cards });
  const answer = (wish, verdict) => [
    [1, { kind: 'ask', to: 0, wish }],
    [0, { kind: 'answer', to: 1, wish, verdict, cost: 0 }],
  ];
  const KEEP = { type: 'keep', color: 'blue' };
  const NOT_HELD = { type: 'save', card: 'lima' };
  const treatBoth = [
    ...promised({ type: 'treat', city: 'atlanta' }),
    TREAT,
    [0, drive('miami')],
    [0, { name: 'treat', color: 'yellow' }],
  ];
  const ASKED = { type: 'asked', other: 1 };
  const BLIND = { lapseOf: () => null };

  test.each([
    ['deeds', 'of what was not done', [TREAT, explain(treated('miami'))]],
    ['deeds', 'of a request that was not made', [JUSTIFY]],
    [
      'reasons',
      'for two, if one was asked',
      [...treatBoth, explain(treated('atlanta', 'miami'), ASKED)],
    ],
    ['answers', 'that sees no way to do nothing', answer(KEEP, 'impossible')],
    ['answers', 'that calls work needless', answer({ type: 'treat', city: 'miami' }, 'needless')],
    ['answers', 'that is bound by nothing', answer(KEEP, 'bound')],
    ['answers', 'that costs nothing, and too much', answer(KEEP, 'tooCostly')],
    ['answers', 'that promises the impossible', answer(NOT_HELD, 'granted'), BLIND],
    ['intentions', 'of the impossible', [plan(0, NOT_HELD)], BLIND],
    ['endings', 'forced by nothing', [...promised(KEEP), drop(KEEP, 'forced')]],
    ['endings', 'bound by nothing', [...promised(KEEP), drop(KEEP, 'bound')]],
    ['endings', 'for something better by nothing', [...promised(KEEP), drop(KEEP, 'better')]],
    [
      'endings',
      'of an insisted task, for something that wins no game',
      [...promised(KEEP, { firm: true }), drop(KEEP, 'better', 0.1), [0, END]],
    ],
    ['endings', 'of what is not done', promised(KEEP), { lapseOf: () => 'done' }],
    [
      'suggestions',
      'of an event that is not held',
      [[0, { kind: 'suggest', to: 1, suggestion: { type: 'forecast' }, gain: 0.1 }]],
    ],
  ])('among %s: one %s', async (...[kind, , steps, tasks]) => {
    const { statements, faults } = await check(steps, tasks);
    expect([statements[kind].untrue, faults.untrue]).toEqual([1, 1]);
  });

  test('but not “because you asked” of the one that was', async () => {
    const { kinds, statements } = await check([...treatBoth, explain(treated('atlanta'), ASKED)]);
    expect([kinds, statements.reasons.said]).toEqual([[], 1]);
  });
});
