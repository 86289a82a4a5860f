import { tally, wilsonInterval } from './standings';

test.each([
  [0, 20, [0, 0.1611]],
  [50, 100, [0.4038, 0.5962]],
  [20, 20, [0.8389, 1]],
])('%d wins in %d have the interval %j', (wins, games, interval) => {
  expect(wilsonInterval(wins, games)).toEqual(interval);
});

test('losses are counted by reason, and time by turn', () => {
  const game = (reason) => ({
    outcome: { won: reason === 'cures', reason },
    turns: 10,
    thinkingMs: 25,
  });
  expect(tally(['cures', 'cubes', 'cubes', 'cards'].map(game))).toMatchObject({
    wins: 1,
    losses: { cubes: 2, cards: 1 },
    msPerTurn: 2.5,
  });
});
