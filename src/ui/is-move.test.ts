import { isMove } from './is-move';

const cure = (...cards) => ({ name: 'cure', color: 'blue', cards });

test.each([
  ['its cards in another order', cure('essen', 'paris'), true],
  ['some of its arguments', { name: 'cure' }, true],
  ['other cards', cure('essen', 'milan'), false],
  ['nothing', undefined, false],
])('a move, held against %s', (_, wanted, matches) =>
  expect(isMove(cure('paris', 'essen'), wanted)).toBe(matches),
);
