import { player, rolling, samples, testOutcomes } from '../../testing/scenario';

const trying = (red) =>
  rolling([], [[0, 'findCure', { color: 'red' }]], {
    players: [player('scientist', 1, samples(4, 'red')), player('medic')],
    chance: { red },
  });

testOutcomes([
  ['the Scientist cures with eleven', trying([0, 6, 1, 4]), { cured: ['red'] }],
  ['and fails with ten', trying([0, 6, 0, 4]), { cured: [] }],
]);
