import { findGame } from '../../../games';
import { missedMoves } from './missed';

const { rules } = findGame('pandemic');
const NOW = 1_000_000;
const move = (id, seat, name = 'drive', more = {}) => ({
  ...{ id, seat, move: { name }, facts: [{ type: 'any' }], at: NOW },
  ...more,
});
const ROUND = [move(0, 0), move(1, 1), move(4, 2)];
const BOTS_BEGIN = [move(0, 2), move(1, 2)];

test.each([
  { when: 'all has been seen', seen: 4, missed: null },
  { when: 'others have moved', seen: 0, missed: [1, 4] },
  { when: 'the last move seen was undone', seen: 2, missed: [4, 4] },
  { when: 'the player left the waiting room', seen: -1, journal: BOTS_BEGIN, missed: [0, 1] },
  { when: 'bots begin while the page loads', journal: BOTS_BEGIN, missed: null },
  { when: 'nothing is known but the seat’s own last move', missed: [1, 4] },
  {
    when: 'the server passed for the seat',
    journal: [...ROUND, move(5, 0, 'pass')],
    missed: [1, 5],
  },
  {
    when: 'a stand-in played',
    journal: [...ROUND, move(5, 0, 'drive', { lineup: { standInFor: { 0: 'Ana' } } })],
    missed: [1, 5],
  },
  { when: 'only a card was told', seen: 4, journal: [...ROUND, move(5, 1, 'tell')], missed: null },
  { when: 'the tab was hidden briefly', seen: 0, isOpening: false, missed: null },
  { when: 'the tab was hidden for long', seen: 0, isOpening: false, now: 2 * NOW, missed: [1, 4] },
])('what is missed when $when', ({ journal = ROUND, missed, ...visit }) => {
  const usual = { seat: 0, isOpening: true, now: NOW, isBot: (seat) => seat === 2 };
  const found = missedMoves(rules, journal, { ...usual, ...visit });
  expect(found && [found.first, found.last]).toEqual(missed);
});
