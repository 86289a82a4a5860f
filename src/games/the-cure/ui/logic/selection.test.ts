import { NOTHING_SELECTED, select } from './selection';

const toggle = (die) => ({ type: 'toggle', die });
const dialog = { kind: 'picker', name: 'airlift' };
const open = { type: 'open', dialog };

test.each([
  ['dice are picked up one by one', [toggle(3), toggle(0)], [3, 0], null],
  ['a second press puts a die down', [toggle(3), toggle(0), toggle(3)], [0], null],
  ['opening a dialog keeps the dice', [toggle(1), open], [1], dialog],
  ['so does canceling it', [toggle(1), open, { type: 'close' }], [1], null],
  ['a move clears everything', [toggle(1), open, { type: 'clear' }], [], null],
])('%s', (_, actions, picked, dialog) => {
  expect(actions.reduce(select, NOTHING_SELECTED)).toEqual({ picked, dialog });
});
