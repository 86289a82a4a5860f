import { player, rolling, testOutcomes } from '../../testing/scenario';

testOutcomes([
  [
    'the Containment Specialist thins out each cluster on arrival',
    rolling(['fly'], [[0, 'fly', { die: 0, to: 4 }]], {
      role: 'containment-specialist',
      regions: { 4: { red: 3, black: 2, yellow: 1 } },
    }),
    { center: { red: 1, black: 1, yellow: 0 } },
  ],
  [
    'even when he is carried there',
    rolling(['helicopter'], [[0, 'helicopter', { die: 0, pawn: 1, to: 4 }]], {
      players: [player('dispatcher'), player('containment-specialist')],
      regions: { 4: { red: 2 } },
    }),
    { center: { red: 1 } },
  ],
  [
    'his contain face returns three dice',
    rolling(['contain'], [[0, 'contain', { die: 0, colors: ['red', 'red', 'blue'] }]], {
      role: 'containment-specialist',
      center: { red: 3, blue: 1 },
    }),
    { center: { red: 1, blue: 0 }, bag: { red: 11, blue: 12 } },
  ],
  [
    'but none that are not there',
    rolling(['contain'], [[0, 'contain', { die: 0, colors: ['red', 'red'] }]], {
      role: 'containment-specialist',
      center: { red: 1 },
    }),
    { refused: 'tooFewDice' },
  ],
]);
