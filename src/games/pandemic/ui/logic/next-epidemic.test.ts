import { nextEpidemic } from './next-epidemic';

const pile = (size, epidemics) => ({ size, epidemics });

test.each([
  ['in the top pile', [pile(5, 1), pile(9, 1)], { first: 1, last: 5 }],
  ['under a spent pile', [pile(3, 0), pile(9, 1)], { first: 4, last: 12 }],
  ['the first of two in a pile', [pile(5, 2)], { first: 1, last: 4 }],
  ['nowhere', [pile(3, 0)], null],
])('the next epidemic is %s', (_, playerPiles, places) =>
  expect(nextEpidemic({ playerPiles })).toEqual(places),
);
