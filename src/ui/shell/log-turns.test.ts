import { groupByTurn } from './log-turns';

const MINUTE = 60_000;
const move = (id, at, ...types) => ({ id, at, facts: types.map((type) => ({ type })) });
const journal = [
  move(0, MINUTE, 'a'),
  move(1, MINUTE + 5, 'b'),
  move(2, 9 * MINUTE, 'wordless', 'c', 'd', 'turn'),
  move(3, 9 * MINUTE, 'e'),
];
const facts = [{ type: 'dealt' }, ...journal.flatMap(({ facts }) => facts)];
const linesOf = (firstMissed) =>
  groupByTurn({ facts, dealt: 1, journal, firstMissed }, ({ type }) => type !== 'wordless').flatMap(
    ({ start, lines }) => (start ? [start, ...lines] : lines),
  );

test('a time is given with each turn, and where the minute changes', () => {
  const timed = linesOf().filter(({ at }) => at);
  expect(timed.map(({ fact, at }) => [fact.type, at / MINUTE])).toEqual([
    ['a', 1],
    ['c', 9],
    ['turn', 9],
  ]);
});

test.each([
  [undefined, []],
  [0, ['a']],
  [2, ['c']],
])('with move %s the first missed, the mark is before %j', (firstMissed, marked) => {
  const lines = linesOf(firstMissed).filter(({ isFirstMissed }) => isFirstMissed);
  expect(lines.map(({ fact }) => fact.type)).toEqual(marked);
});
