import { roundChance } from './chance';

test.each([
  [0, 0],
  [0.002, 0.01],
  [0.5, 0.5],
  [0.998, 0.99],
  [1 - 1e-12, 1],
  [1, 1],
])('%d is shown as %d', (chance, shown) => expect(roundChance(chance)).toBe(shown));
