import { checkSetup, followSteps, goBack, lineAt, pickByChance, playByChance, playStep } from '.';
import { findGame } from '../games';
import { Match } from '../games/core';
import { playAtRandom } from '../games/testing/properties';
import { parseRecord, toPlaythrough, writeRecord } from '../records';
import { cureSetup, lineOf, pandemicSetup, step } from './testing/setups';

/** Opening every position of a game would take seconds. */
const STRIDE = 7;

const ask = (line, ...parts) => playStep(line, step(...parts)).question;
const chanceOf = ({ options }, wanted) => options.find(({ value }) => value === wanted)?.chance;

test('a draw asks for each card that is read, and offers only what could lie there', () => {
  const line = lineOf(pandemicSetup());
  expect(chanceOf(ask(line, 'endActions'), 'epidemic')).toBeCloseTo(1 / 13);
  expect(chanceOf(ask(line, 'endActions'), 'paris')).toBeUndefined();
  expect(chanceOf(ask(line, 'endActions', ['london']), 'epidemic')).toBeCloseTo(1 / 12);
  expect(chanceOf(ask(line, 'endActions', ['epidemic']), 'epidemic')).toBeUndefined();
  expect(ask(line, 'endActions', ['paris'])).toMatchObject({ kind: 'player', number: 1 });

  const answers = ['london', 'epidemic', 'lima', 'chicago', 'lima'];
  const asked = [2, 3, 4].map((count) => ask(line, 'endActions', answers.slice(0, count)));
  expect(asked.map(({ kind, options }) => [kind, options.length])).toEqual([
    ['bottom', 39],
    ['infection', 10],
    ['infection', 9],
  ]);
  const next = playStep(line, step('endActions', answers)).line;
  expect(next.views[1]).toMatchObject({ current: 1, outbreaks: 2, epidemics: 1 });
  expect(next.views[1].players[0].hand).toContain('london');
  expect(goBack(next, 0)).toEqual(line);
});

test('any event or strain card that is still unseen can be the one that was drawn', () => {
  const line = lineOf(pandemicSetup({ rules: { brink: true, strain: true } }));
  const { options } = ask(line, 'endActions');
  expect(options).toHaveLength(40 + 13 + 8);
  expect(options.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1);
  for (const { value } of options.filter((option) => option.value !== 'bogota')) {
    const [{ cards, faceUp = [] }] = playByChance(
      line,
      step('endActions', [value, 'bogota']),
      () => 0,
    ).line.journal[0].facts;
    expect([...cards, ...faceUp].sort()).toEqual([value, 'bogota'].sort());
  }
});

test('dice show what the player says, and chance throws the rest by their faces', () => {
  const line = lineOf(cureSetup());
  const { dice } = playByChance(line, step('roll', ['fly', 'fly']), () => 0.99).line.views[1];
  const last = ask(line, 'roll').options.at(-1).value;
  expect(dice.map(({ face }) => face)).toEqual(['fly', 'fly', ...Array(5).fill(last)]);

  const options = [0.25, 0.75].map((chance, value) => ({ value, chance }));
  expect([0.2, 0.3].map((at) => pickByChance({ options }, () => at))).toEqual([0, 1]);
});

test('an illegal move is refused', () => {
  const { refusal } = playStep(lineOf(pandemicSetup()), step('drive', [], { to: 'tokyo' }));
  expect(refusal).toBeDefined();
});

/** Without what an analysis leaves out: secrets, talk, consent, and the order of removed cards. */
function onTheTable({ secret, opening, rules, declined, removed, players, ...rest }) {
  const seats = players.map(({ told, trusting, ...player }) => player);
  return { ...rest, players: seats, removed: removed?.toSorted() };
}

test.each([
  ['pandemic', 2, { epidemics: 6, edition: 1, consent: 'ask' }],
  ['pandemic', 4, { epidemics: 5, strain: true, mutation: true }],
  ['pandemic', 5, { epidemics: 7, brink: true, consent: 'ask' }],
  ['pandemic', 2, { brink: true, roles: ['troubleshooter', 'contingency-planner'] }],
  ['the-cure', 3, { difficulty: 'heroic' }],
])('positions of %s for %d with %j open as the table knew them', (name, seats, options) => {
  const game = findGame(name);
  const setupData = { randomRoles: !options.roles, ...options };
  const match = new Match(game.rules, { seats, setupData, seed: 19 });
  playAtRandom(game, match, 19, () => {});
  const record = writeRecord(game, match);
  expect(record.result).toEqual(match.G.result);
  const playthrough = toPlaythrough(parseRecord(record));
  expect(playthrough.warnings).toEqual([]);
  for (const [at, state] of playthrough.states.entries()) {
    if (state.step === 'consent' || (at % STRIDE > 0 && !state.result)) continue;
    const { setup, steps } = lineAt(playthrough, at);
    const { line, problems, warnings } = checkSetup(setup);
    expect([...problems, ...warnings]).toEqual([]);
    expect(JSON.stringify(setup)).not.toMatch(/playerDeck|infectionDeck|secret/);
    expect(onTheTable(followSteps(line, steps).views.at(-1))).toEqual(onTheTable(state));
  }
});
