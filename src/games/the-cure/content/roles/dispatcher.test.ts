import { rolling, testOutcomes } from '../../testing/scenario';

const keepHelicopter = (moves) =>
  rolling(['helicopter'], [[0, 'endTurn'], ...moves], {
    role: 'dispatcher',
    quietNight: true,
    chance: { faces: Array(10).fill('sample') },
  });
const helicopter = [0, 'helicopter', { pawn: 1, to: 4 }];

testOutcomes([
  [
    'the Dispatcher’s helicopter moves any pawn',
    rolling(['helicopter'], [[0, 'helicopter', { die: 0, pawn: 1, to: 4 }]], {
      role: 'dispatcher',
    }),
    { players: [{ region: 1 }, { region: 4 }] },
  ],
  [
    'it keeps for another’s turn',
    keepHelicopter([helicopter]),
    { current: 1, players: [{ helicopters: 0 }, { region: 4 }] },
  ],
  [
    'but not past his next roll',
    keepHelicopter([[1, 'roll'], [1, 'endTurn'], [0, 'roll'], helicopter]),
    { refused: 'noHelicopter' },
  ],
]);
