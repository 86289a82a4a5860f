import { buy, END, offering, rolling, testOutcomes } from '../../testing/scenario';

const warned = (faces, moves, parts) =>
  rolling(faces, moves, {
    earlyWarning: true,
    chance: { bag: ['red', 'blue', 'red'], red: [1, 4], blue: [2] },
    ...parts,
  });

testOutcomes([
  [
    'Early Warning stops the next draw',
    rolling(
      [],
      [buy('early-warning'), END],
      offering('early-warning', { chance: { bag: ['red', 'blue', 'red'] } }),
    ),
    { step: 'putBack', draw: { colors: ['red', 'blue', 'red'] } },
  ],
  [
    'one drawn die goes back',
    warned([], [END, [0, 'putBack', { color: 'red' }]]),
    {
      current: 1,
      earlyWarning: false,
      bag: { red: 11 },
      regions: { 1: { red: 1 }, 2: { blue: 1 }, 4: { red: 0 } },
    },
  ],
  [
    'it must be a drawn one',
    warned([], [END, [0, 'putBack', { color: 'black' }]]),
    { refused: 'notDrawn' },
  ],
  [
    'in an epidemic, the other biohazards wait for it',
    warned(['biohazard', 'biohazard'], [], { track: 3 }),
    { step: 'putBack', track: 4 },
  ],
  [
    'and then count',
    warned(['biohazard', 'biohazard'], [[0, 'putBack', { color: 'blue' }]], { track: 3 }),
    { step: 'actions', track: 5, current: 0 },
  ],
  [
    'a draw of one color needs no choice',
    warned([], [END], { chance: { bag: ['red', 'red', 'red'] } }),
    { current: 1, earlyWarning: false, bag: { red: 10 } },
  ],
]);
