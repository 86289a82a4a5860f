import { player, scenario } from '../../../src/games/pandemic/testing/scenario';
import { canCureWithHand } from './facts';

test.each([
  [{ lima: { purple: 1 } }, true],
  [{ sydney: { purple: 1 } }, false],
  [{}, false],
])('with the cubes %j, five mixed cards are those for purple’s cure: %s', (cubes, expected) => {
  const hand = ['lima', 'paris', 'cairo', 'tokyo', 'essen'];
  const players = [player('researcher', hand), player('medic')];
  const { G } = scenario({ rules: { mutation: true }, players, cubes });
  expect(canCureWithHand(G, 0, 'purple')).toBe(expected);
});
