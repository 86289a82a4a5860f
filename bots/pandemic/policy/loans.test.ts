import { player, scenario } from '../../../src/games/pandemic/testing/scenario';
import { ai } from '../ai';

const firstMove = (match) => ai.policy('quick')(match.view(0), 0, { seed: 1 })[0];

test.each([
  [['one-quiet-night'], 'oneQuietNight'],
  [undefined, 'pass'],
])('a bot that would lose, with a loan of %j, makes the move %s', (lent, name) => {
  const match = scenario({
    players: [player('medic', ['airlift']), player('scientist', ['one-quiet-night'], { lent })],
    outbreaks: 7,
    cubes: { santiago: { yellow: 3 }, sydney: { red: 3 } },
    infectionLayers: [
      ['santiago', 'sydney'],
      ['tokyo', 'beijing'],
    ],
    moves: [[0, 'endActions']],
  });
  const move = firstMove(match);
  expect(move.name).toBe(name);
  expect(match.play(0, move)).toBeNull();
});

test('a bot opens its turn with a borrowed event that wins', () => {
  const cards = ['paris', 'london', 'madrid', 'essen'];
  const match = scenario({
    players: [
      player('scientist', cards, { city: 'santiago' }),
      player('medic', ['government-grant'], { lent: ['government-grant'] }),
    ],
    cures: { red: 'cured', black: 'cured', yellow: 'cured' },
    actionsLeft: 1,
  });
  for (const move of ai.policy('quick')(match.view(0), 0, { seed: 1 })) match.play(0, move);
  expect(match.G.result).toEqual({ won: true, reason: 'cures' });
});
