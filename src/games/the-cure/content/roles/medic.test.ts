import { rolling, testOutcomes, treat } from '../../testing/scenario';

const medic = { role: 'medic', regions: { 1: { red: 3 } } };

testOutcomes([
  [
    'the Medic’s treat2 is two treats',
    rolling(['treat2'], [treat(0), treat(0), treat(0)], medic),
    { refused: 'die.spent', center: { red: 2 } },
  ],
  [
    'his treat3 can mix region and Center',
    rolling(['treat3'], [treat(0), treat(0), treat(0, 'red', 'center')], medic),
    { center: { red: 1 }, bag: { red: 10 }, treating: null },
  ],
  [
    'another die ends the row',
    rolling(['treat3', 'sail/treat'], [treat(0), treat(1), treat(0)], medic),
    { refused: 'die.spent' },
  ],
  [
    'so does a reroll',
    rolling(['treat3'], [treat(0), [0, 'reroll', { dice: [1] }], treat(0)], {
      ...medic,
      chance: { faces: ['fly'] },
    }),
    { refused: 'die.spent' },
  ],
  [
    'so does being moved',
    rolling(['treat3'], [treat(0), [1, 'airlift', { pay: ['blue'], pawn: 0, to: 4 }], treat(0)], {
      ...medic,
      cdc: { blue: 1 },
      events: ['airlift'],
    }),
    { refused: 'die.spent' },
  ],
  [
    'a treat3 in use cannot be rerolled',
    rolling(['treat3'], [treat(0), [0, 'reroll', { dice: [0] }]], medic),
    { refused: 'die.spent' },
  ],
]);
