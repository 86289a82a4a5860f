import { buy, offering, rolling, testOutcomes } from '../../testing/scenario';

const steady = (face) =>
  buy('steady-hands', {
    dice: [
      { die: 1, face },
      { die: 4, face: 'sail' },
    ],
  });

testOutcomes([
  [
    'Steady Hands turns dice',
    rolling([], [steady('treat')], offering('steady-hands')),
    { dice: [{}, { face: 'treat' }, {}, {}, { face: 'sail' }] },
  ],
  [
    'not to a biohazard',
    rolling([], [steady('biohazard')], offering('steady-hands')),
    { refused: 'notBiohazard' },
  ],
  [
    'nor to another role’s face',
    rolling([], [steady('treat3')], offering('steady-hands')),
    { refused: 'noSuchFace' },
  ],
  [
    'and it saves no lost die',
    rolling(['sail', 'biohazard'], [steady('treat')], offering('steady-hands')),
    { refused: 'die.lost' },
  ],
]);
