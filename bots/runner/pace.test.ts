import { pandemicRules } from '../../src/games/pandemic/game';
import { Pace } from './pace';

jest.useFakeTimers();

test.each([
  { factor: 1, facts: [1], move: 'drive', pause: 800 },
  { factor: 1, facts: [6], move: 'drive', pause: 3000 },
  { factor: 1, facts: [2, 3], move: 'drive', pause: 2500 },
  { factor: 1, facts: [90], move: 'drive', pause: 8000 },
  { factor: 1, facts: [6], move: 'pass', pause: 0 },
  { factor: 1, facts: [6], move: 'accept', pause: 0 },
  { factor: 1, facts: [6], move: 'decline', pause: 0 },
  { factor: 1, facts: [6], move: 'say', pause: 0 },
  { factor: 0.5, facts: [1], move: 'drive', pause: 400 },
  { factor: 0, facts: [6], move: 'drive', pause: 0 },
])(
  'at pace $factor, $move waits $pause ms after $facts facts',
  ({ factor, facts, move, pause }) => {
    const pace = new Pace(factor);
    for (const count of facts) pace.noteFacts(count);
    expect(pace.pauseBefore(pandemicRules, { name: move })).toBe(pause);
  },
);

test.each([
  { current: 1, pause: 5000 },
  { current: 0, pause: 0 },
])('a suggestion by seat 1, with seat $current up, holds bots $pause ms', ({ current, pause }) => {
  const pace = new Pace(1);
  const remarks = [{ seat: 1, remark: { kind: 'suggest' } }];
  pace.noteMove({}, { current, asides: 1, players: [], talk: { remarks } });
  expect(pace.pauseBefore(pandemicRules, { name: 'drive' })).toBe(pause);
});
