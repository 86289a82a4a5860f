import { inPoints, inTotal } from './figures';
import { stepForKey, STEPS, turnAt } from './steps';

const playthrough = { journal: Array(9), turns: [{ from: 0 }, { from: 4 }, { from: 6 }] };

test.each([
  ['previousTurn', 5, 4],
  ['previousTurn', 4, 0],
  ['previousTurn', 0, 0],
  ['previousMove', 0, 0],
  ['nextMove', 9, 9],
  ['nextTurn', 4, 6],
  ['nextTurn', 7, 9],
])('%s from move %i leads to move %i', (step, from, to) => {
  expect(STEPS[step](playthrough, from)).toBe(to);
});

test('a position between two turns belongs to the later one', () => {
  expect([3, 4, 9].map((at) => turnAt(playthrough, at))).toEqual([0, 1, 2]);
});

test('the browser keeps its own keys', () => {
  expect(stepForKey({ key: 'ArrowLeft', shiftKey: true })).toBe('previousTurn');
  expect(stepForKey({ key: 'ArrowLeft', altKey: true })).toBeNull();
});

test('rounded figures still add up, and only a finished game reads as 100%', () => {
  const reviews = [
    { before: 0.504, cost: 0.026, after: 0.996 },
    { before: 0.996, cost: 0, after: 1 },
  ];
  expect(inPoints(reviews[0])).toEqual({ before: 50, decisions: -3, luck: 52, after: 99 });
  expect(inTotal(reviews)).toEqual({ before: 50, decisions: -3, luck: 53, after: 100 });
});
