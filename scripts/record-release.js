// Plays seeded games with a release's own code, for src/games/released.test.ts. CHECKOUT is the
// release, built:
//   node scripts/record-release.js CHECKOUT > src/games/testing/fixtures/release-0.1.0.json
import assert from 'node:assert/strict';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { digestsOf } from '../src/games/testing/digests.js';

const library = await import(pathToFileURL(resolve(process.argv[2], 'dist/node/index.js')).href);
const { loadBot, Match, pandemicRules, theCureRules } = library;

const randomRoles = true;
/** Rows of seats, the share of moves that are random rather than the bot's, and `setupData`. */
const PANDEMIC = [
  [2, 0, { epidemics: 4, roles: ['medic', 'scientist'] }],
  [3, 0.05, { epidemics: 4, edition: 1, openHands: false, randomRoles }],
  [4, 0.1, { epidemics: 5, openHands: false, consent: 'ask', randomRoles }],
  [2, 0.3, { epidemics: 6, edition: 1, openHands: true, consent: 'ask' }],
  [3, 0.3, { consent: 'ask', roles: ['dispatcher', 'researcher', 'contingency-planner'] }],
  [4, 0.5, { epidemics: 6, openHands: true, consent: 'assume' }],
  [2, 0.3, { openHands: true, roles: ['operations-expert', 'quarantine-specialist'] }],
  [3, 1, { epidemics: 5, edition: 1, starter: 2, openHands: false, consent: 'ask', randomRoles }],
  [4, 1, { edition: 1, openHands: false, consent: 'assume' }],
  [2, 0.2, { openHands: false, roles: ['contingency-planner', 'medic'] }],
];
const THE_CURE = [
  [2, 0, { difficulty: 'introductory', roles: ['medic', 'scientist'] }],
  [3, 0.05, { difficulty: 'standard', randomRoles }],
  [4, 0.1, { difficulty: 'heroic' }],
  [5, 0.1, { difficulty: 'introductory', randomRoles }],
  [3, 0.3, { starter: 1, roles: ['dispatcher', 'researcher', 'contingency-planner'] }],
  [2, 0.3, { difficulty: 'introductory', roles: ['containment-specialist', 'generalist'] }],
  [4, 0.5, { difficulty: 'standard', randomRoles }],
  [5, 1, { difficulty: 'introductory' }],
  [2, 1, { difficulty: 'heroic' }],
];

let lastRandom = 1;
/** The Park–Miller generator. */
const random = () => (lastRandom = (lastRandom * 48271) % 2147483647) / 2147483647;
const pick = (items) => items[Math.floor(random() * items.length)];

function draftMove({ picks, roles, mayChooseStarter }, seat) {
  if (mayChooseStarter && random() < 0.2) return { name: 'chooseStarter', seat };
  const free = roles.filter((role) => !picks.includes(role));
  return { name: 'chooseRole', role: seat === 1 && random() < 0.5 ? pick(free) : 'random' };
}

/** These bring the end no nearer, so they are made less often. */
const ENDLESS = ['say', 'undo', 'trust'];

/** Any seat's move, of the kind that has been made least, so that the rare ones are all made. */
function rareMove(match, counts) {
  const { players, undoableBy, rules } = match.G;
  const ask = { kind: 'ask', to: 0, wish: { type: 'keep', color: 'red' } };
  const choices = players.flatMap(({ trusting }, seat) =>
    [
      ...match.rules.legalMoves(match.view(seat), seat),
      ...(seat === 0 ? [] : [{ name: 'say', remark: ask }]),
      ...(undoableBy === seat ? [{ name: 'undo' }] : []),
      ...(rules?.consent === 'ask' ? [{ name: 'trust', trusting: !trusting }] : []),
    ].map((move) => [seat, move]),
  );
  const countOf = ([, { name }]) => (counts[name] ?? 0) * (ENDLESS.includes(name) ? 8 : 1);
  const least = Math.min(...choices.map(countOf));
  return pick(choices.filter((choice) => countOf(choice) === least));
}

/** The steps of one game: a seat and its move. */
function* stepsOf(match, { bot, randomness, counts }) {
  while (!match.state.G.result) {
    const [seat] = match.waitingFor;
    if (!match.state.G.players) yield [seat, draftMove(match.state.G, seat)];
    else if (random() < randomness) yield rareMove(match, counts);
    else for (const move of bot(match.view(seat), seat, { seed: 1 })) yield [seat, move];
  }
}

async function record(rules, tables) {
  const [bot, counts, fields] = [await loadBot(rules, 'quick'), {}, {}];
  function noteFields(kind, keys) {
    fields[kind] = [...new Set([...(fields[kind] ?? []), ...keys])];
    return keys;
  }
  const games = tables.map(([seats, randomness, setupData], index) => {
    // A seed may be a number or a string.
    const options = { seats, setupData, seed: index % 2 ? index : `seed-${index}` };
    const match = new Match(rules, options);
    const digests = () => Object.values(digestsOf(match, noteFields)).join(' ');
    const [start, steps] = [digests(), []];
    for (const [seat, move] of stepsOf(match, { bot, randomness, counts })) {
      assert.equal(match.play(seat, move), null);
      counts[move.name] = (counts[move.name] ?? 0) + 1;
      steps.push([seat, move, digests()]);
    }
    return {
      options,
      roles: match.G.players.map(({ role }) => role),
      start,
      steps,
      ...match.G.result,
    };
  });

  const seen = new Set([...Object.keys(counts), ...games.flatMap(({ roles }) => roles)]);
  const wanted = [
    ...Object.keys(rules.moveArguments),
    ...['chooseRole', 'chooseStarter', 'undo', 'say'],
    ...rules.rolesFor(rules.options.parse({})),
  ];
  assert.deepEqual(
    wanted.filter((name) => !seen.has(name)),
    [],
    'Some moves or roles never came up.',
  );
  assert.equal(
    new Set(games.map(({ won }) => won)).size,
    2,
    'Some games must be won, and some lost.',
  );
  return { fields, games };
}

const release = {
  pandemic: await record(pandemicRules, PANDEMIC),
  'the-cure': await record(theCureRules, THE_CURE),
};
// A line for each game, and for each step.
console.log(JSON.stringify(release).replace(/(?=\{"options"|\[\d,\{"name")/g, '\n'));
