import { buy, offering, rolling, testOutcomes } from '../../testing/scenario';

const suited = (moves, parts) =>
  rolling(['biohazard', 'biohazard'], moves, offering('hazmat-suit', parts));
const suit = buy('hazmat-suit', { die: 1 });

testOutcomes([
  ['a biohazard waits for the Hazmat Suit', suited([]), { step: 'biohazard', track: 0 }],
  ['unless it is too dear', suited([], { cdc: {} }), { step: 'actions', track: 2 }],
  ['a pass lets them count', suited([[0, 'pass']]), { step: 'actions', track: 2 }],
  ['only the current player passes', suited([[1, 'pass']]), { refused: 'notYourTurn' }],
  [
    'the suit rerolls one',
    suited([suit], { chance: { faces: ['treat'] } }),
    {
      step: 'actions',
      track: 1,
      dice: [{ status: 'lost' }, { face: 'treat', status: 'ready' }, {}, {}, {}],
    },
  ],
  [
    'which may be a biohazard again',
    suited([suit], { chance: { faces: ['biohazard'] } }),
    { track: 2 },
  ],
  ['it is too late after a pass', suited([[0, 'pass'], suit]), { refused: 'answers.biohazard' }],
]);
