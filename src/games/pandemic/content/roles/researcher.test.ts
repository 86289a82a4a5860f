import { player, scenario } from '../../testing/scenario';

const players = [player('researcher', ['lima']), player('medic', ['paris'])];

test.each([
  [0, { name: 'give', card: 'lima', to: 1 }, undefined],
  [1, { name: 'take', card: 'lima', from: 0 }, undefined],
  [0, { name: 'take', card: 'paris', from: 1 }, 'onlyLocalCard'],
  [1, { name: 'give', card: 'paris', to: 0 }, 'onlyLocalCard'],
])('any card may leave her hand, and no other: seat %d, %j', (current, move, code) => {
  expect(scenario({ players, current }).play(current, move)?.code).toBe(code);
});
