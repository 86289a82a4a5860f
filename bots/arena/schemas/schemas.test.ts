// That the files are fresh takes the compiler to tell, so scripts/trial/package.test.js does it.
import { findGame } from '../../../src/games';
import { playAtRandom } from '../../../src/games/testing/properties';
import { dealMatch } from '../play-game';
import { validator } from './testing/validator';

describe.each([
  ['pandemic', 2, { edition: 1 }],
  ['pandemic', 5, { brink: true, strain: true, mutation: true, epidemics: 5, consent: 'ask' }],
  ['the-cure', 3, {}],
])('%s for %d with %j', (name, seats, options) => {
  const game = findGame(name);
  const [checkView, checkMove] = [validator(`${name}-view`), validator(`${name}-move`)];
  const deal = () => dealMatch(game.rules, seats, { options, seed: 'schemas' });

  test('real views and moves fit', () => {
    const match = deal();
    const steps = new Set();
    playAtRandom(game, match, 1, ({ seat, move }) => {
      const step = `${match.G.step} ${move.name} ${Object.keys(move)}`;
      if (steps.has(step)) return;
      steps.add(step);
      checkMove(move);
      checkView(match.view(seat));
    });
    expect(checkView(match.view(0)).result).not.toBeNull();
    expect(steps.size).toBeGreaterThan(5);
  });

  test('a state with its secrets, a view that lacks a field, and wrong moves do not', () => {
    const match = deal();
    const { players, ...partial } = match.view(0);
    for (const view of [match.G, partial]) expect(() => checkView(view)).toThrow('does not fit');
    for (const move of [{ name: 'teleport' }, { name: 'airlift', pawn: 0, to: 'atlantis' }]) {
      expect(() => checkMove(move)).toThrow('does not fit');
    }
  });
});
