import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import words from '../../locales/en.json';
import { EVENT, EVENTS, MOVES, ROLE, ROLES } from '../../rules';
import { hasButton, mapInputOf } from '../logic/picker';
import reference from '../reference/locales/en.json';
import board from './en.json';

// The other languages have the same keys: see src/client/locales/parity.test.ts.
const pathsIn = (tree) =>
  Object.entries(tree).flatMap(([key, value]) => [
    key.replace(/_.*/, ''),
    ...(typeof value === 'string' ? [] : pathsIn(value).map((path) => `${key}.${path}`)),
  ]);
const KEYS = [words, board, reference].flatMap(pathsIn);
const missing = (keys) => keys.filter((key) => key && !KEYS.includes(key));

test('every card and move has its words', () => {
  const powers = ROLES.flatMap((role) => ROLE[role].moves).filter(hasButton);
  const keys = [
    ...ROLES.flatMap((role) => [`role.${role}.name`, `role.${role}.power`]),
    ...EVENTS.flatMap((card) => [`card.${card}`, `eventEffect.${card}`, `event.${card}`]),
    ...EVENTS.map((card) => EVENT[card]).flatMap(({ name }) => [
      mapInputOf({ name }) && `board.prompt.${name}`,
    ]),
    ...EVENTS.map((card) => EVENT[card].seatsConcerned && `board.effects.event.${card}`),
    ...powers.flatMap(({ name }) => [`board.action.${name}`, `board.prompt.${name}`]),
    ...Object.keys(MOVES).map((name) => `board.way.${name}`),
  ];
  expect(missing(keys)).toEqual([]);
  expect(Object.keys(reference.role).sort()).toEqual(ROLES.toSorted());
});

test('every key that the board spells out exists', () => {
  const ui = join(__dirname, '..');
  const keys = readdirSync(ui, { recursive: true })
    .filter((name) => /(?<!\.test)\.tsx?$/.test(name))
    .flatMap(
      (name) => readFileSync(join(ui, name), 'utf8').match(/(?<=')board\.[\w.]+(?=')/g) ?? [],
    );
  expect(keys.length).toBeGreaterThan(100);
  expect(missing(keys)).toEqual([]);
});
