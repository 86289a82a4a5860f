import { readFileSync } from 'node:fs';
import { createInstance } from 'i18next';
import { loadPolicy } from '../../../bots';
import { GAMES } from '../../games';
import { Match } from '../../games/core';
import { grammar } from '../../games/core/grammar';
import { validateMove } from '../../games/core/validate';
import core from '../../games/core/locales/en.json';
import { sayRemark } from '../../games/core/talk/words';
import { SERVER_CODES } from '../../protocol';
import { LANGUAGES } from '../languages';
import english from './en.json';

const SEEDS = [1, 2, 3, 4];

/** As in the browser, but a key, a value or a format that is missing is an error. */
function translatorOf(game, lng) {
  const fail = (what) => {
    throw new Error(`${lng} lacks ${what}`);
  };
  const file = (folder) =>
    JSON.parse(readFileSync(`src/games/${folder}/locales/${lng}.json`, 'utf8'));
  const i18n = createInstance().use(grammar);
  i18n.init({
    lng,
    fallbackLng: false,
    resources: {
      [lng]: { core: file('core'), [game]: { ...file(game), ...file(`${game}/talk`) } },
    },
    fallbackNS: 'core',
    initAsync: false,
    interpolation: { escapeValue: false },
    parseMissingKeyHandler: fail,
    missingInterpolationHandler: (text, [slot]) => fail(`${slot} in: ${text}`),
  });
  return { t: i18n.getFixedT(lng, game), nameOf: (seat) => ['Ada', 'Bo', 'Cas', 'Dirk'][seat] };
}

/** Talking bots, with a whim now and then; earlier moves are tried again for their refusals. */
async function play({ rules }, seed) {
  const policy = await loadPolicy(rules.name, 'quick');
  const seats = 2 + (seed % 3);
  const match = new Match(rules, { seats, setupData: { randomRoles: true }, seed });
  const [moves, refusals] = [[], []];
  for (let step = 1; !match.G.result; step++) {
    const [seat] = match.waitingFor;
    const view = match.view(seat);
    const other = (seat + 1) % seats;
    const pick = (items) => items[(step * 7919) % items.length];
    for (const stray of moves.slice(-30))
      refusals.push(
        validateMove(rules, match.G, step % 4 ? seat : other, stray.name, stray).refusal,
      );
    const plan =
      step % 9
        ? policy(view, seat, { seed: step, budget: 0, people: [other] })
        : [pick(rules.legalMoves(view, seat))];
    for (const move of plan) if (!match.play(seat, move)) moves.push(move);
  }
  return {
    view: match.view(null),
    facts: match.log.flatMap(({ metadata }) => metadata?.facts ?? []),
    refusals: refusals.filter(Boolean),
    remarks: moves.flatMap(({ remark }) => (remark && remark.kind !== 'drop' ? remark : [])),
  };
}

const SAMPLE_FIELDS = {
  ...{ city: 'cairo', card: 'milan', cards: ['lima', 'moscow'], region: 3, event: 'courier' },
  ...{ color: 'red', other: 1, pawn: 2, count: 2, percent: 40, role: 'medic' },
  ...{ level: 'bold', use: 'treat', space: 5, without: 1 },
};

/** Bots seldom say some things, so this says every point of every topic in every frame. */
function everyRemark({ topics }) {
  const all = (topic) =>
    topics[topic].options.map(({ shape }) => ({ ...SAMPLE_FIELDS, type: shape.type.value }));
  const { cause } = core.remark;
  const verdicts = [
    'granted',
    'underway',
    'tooCostly',
    'impossible',
    'needless',
    'bound',
    'declined',
  ];
  const causes = ['done', ...Object.keys(cause).filter((key) => key !== 'reason')];
  const wishes = all('wish');
  return [
    ...wishes.flatMap((wish) => [
      { kind: 'delay', to: 0, wish },
      ...[false, true].map((firm) => ({ kind: 'ask', to: 0, wish, firm })),
      ...verdicts.map((verdict, turns) => ({
        kind: 'answer',
        to: 0,
        wish,
        verdict,
        cost: turns / 100,
        turns,
      })),
      ...causes.map((cause) => ({ kind: 'ended', task: { to: 1, wish }, cause, cost: 0.03 })),
    ]),
    ...[[], wishes].map((wishes) => ({ kind: 'intend', to: 0, wishes })),
    { kind: 'inquire', to: 0 },
    { kind: 'plan', add: wishes.map((wish) => ({ to: 1, wish })) },
    { kind: 'ping', at: { ...SAMPLE_FIELDS, type: topics.place.shape.type.value } },
    ...all('suggestion').flatMap((suggestion) =>
      [0, 0.01, 0.05].map((gain) => ({ kind: 'suggest', to: 0, suggestion, gain })),
    ),
    ...all('reason').flatMap((reason) => [
      { kind: 'explain', deeds: all('deed'), reason },
      { kind: 'justify', to: 0, reason, gain: 0.02 },
      { kind: 'ended', task: { to: 1, wish: wishes[0] }, cause: 'better', reason },
    ]),
  ];
}

const distinct = (items) => [...new Map(items.map((x) => [JSON.stringify(x), x])).values()];

describe.each(GAMES.map((game) => [game.rules.name, game]))('%s', (name, game) => {
  let played;
  beforeAll(async () => {
    played = await Promise.all(SEEDS.map((seed) => play(game, seed)));
  });
  const every = (what) => distinct(played.flatMap((each) => each[what]));

  test('the games are varied enough to prove something', () => {
    expect(new Set(every('facts').map(({ type }) => type)).size).toBeGreaterThan(14);
    expect(new Set(every('refusals').map(({ code }) => code)).size).toBeGreaterThan(14);
    expect(every('remarks').length).toBeGreaterThan(30);
  });

  test.each(LANGUAGES)('every fact, refusal and remark is a whole sentence in %s', (language) => {
    const translator = translatorOf(name, language);
    const words = game.words(translator, played[0].view);
    const remarks = [...every('remarks'), ...everyRemark(game.rules)];
    const sentences = [
      ...every('facts').flatMap((fact) => words.fact(fact) ?? []),
      ...every('refusals').map(words.refusal),
      ...remarks.map((remark) => sayRemark(translator, words, remark)),
    ];
    expect(sentences.filter((text) => /[{}[\]]|undefined|null|NaN/.test(text))).toEqual([]);
  });
});

const treated = { type: 'treated', seat: 0, city: 'cairo', color: 'red' };
const shifted = { type: 'shifted', seat: 0, color: 'yellow', by: 'treat', count: 1 };

test.each([
  ['de', { ...treated, count: 1 }, 'Ada behandelt 1 roten Würfel in Kairo.'],
  ['nl', { ...treated, count: 1 }, 'Ada behandelt 1 rood blokje in Caïro.'],
  ['nl', { ...treated, count: 2 }, 'Ada behandelt 2 rode blokjes in Caïro.'],
  ['da', { ...treated, count: 2 }, 'Ada behandler 2 røde kuber i Kairo.'],
  ['da', { ...treated, count: 2, color: 'blue' }, 'Ada behandler 2 blå kuber i Kairo.'],
  [
    'de',
    { ...shifted, from: 2, to: 'center' },
    'Ada behandelt einen gelben Würfel: aus Europa ins Zentrum.',
  ],
  [
    'de',
    { ...shifted, from: 'center', to: 'bag' },
    'Ada behandelt einen gelben Würfel: aus dem Zentrum in den Beutel.',
  ],
  [
    'de',
    { type: 'infected', cause: 'infection', dice: [5, 0].map((pips) => ({ color: 'red', pips })) },
    'Infektion: Rot nach Afrika und Rot ins CDC.',
  ],
])('%s inflects %j', (language, fact, sentence) => {
  const game = GAMES[fact.type === 'treated' ? 0 : 1];
  const words = game.words(translatorOf(game.rules.name, language), { rules: { edition: 2 } });
  expect(words.fact(fact)).toBe(sentence);
});

test('no refusal of the server is left to its English message', () => {
  expect(SERVER_CODES.filter((code) => !(code in english.problem))).toEqual([]);
});
