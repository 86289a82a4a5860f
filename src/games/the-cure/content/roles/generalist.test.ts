import { rolling, testOutcomes } from '../../testing/scenario';

testOutcomes([
  [
    'the Generalist’s first biohazard is harmless, but lost',
    rolling(['biohazard'], [[0, 'reroll', { dice: [0] }]], { role: 'generalist' }),
    { track: 0, refused: 'die.lost' },
  ],
  [
    'his second counts, even on a reroll',
    rolling(['biohazard'], [[0, 'reroll', { dice: [6] }]], {
      role: 'generalist',
      chance: { faces: ['biohazard'] },
    }),
    { track: 1 },
  ],
  ['he rolls seven dice', rolling([], [], { role: 'generalist' }), { dice: Array(7).fill({}) }],
]);
