import { EVENT, ROLE } from '.';
import { countOf, EVENTS, MOVES, ROLES, usesOf } from '../rules';

test('each card is listed under its own id', () => {
  expect(Object.values(ROLE).map(({ id }) => id)).toEqual(Object.keys(ROLE));
  expect(Object.values(EVENT).map(({ id }) => id)).toEqual(Object.keys(EVENT));
});

test.each(ROLES)('the %s’s dice have six sides and one biohazard, as the odds assume', (role) => {
  const { faces } = ROLE[role];
  expect([faces.length, countOf(faces, 'biohazard')]).toEqual([6, 1]);
});

test('each use of a face is an action', () => {
  const uses = ROLES.flatMap((role) => ROLE[role].faces).flatMap(usesOf);
  expect(uses.filter((use) => MOVES[use]?.cost !== 'die')).toEqual([]);
});

test('no two events share a move', () =>
  expect(EVENTS.map((event) => MOVES[EVENT[event].name].id)).toEqual(EVENTS));

test.each(Object.keys(MOVES))('no two inputs of %s are of one kind', (name) => {
  const kinds = Object.values(MOVES[name].inputs).map(({ kind }) => kind);
  expect([...new Set(kinds)]).toEqual(kinds);
});
