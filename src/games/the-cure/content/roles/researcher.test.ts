import { give, player, rolling, samples, testOutcomes } from '../../testing/scenario';

testOutcomes([
  [
    'the Researcher gives from afar, out of turn',
    {
      players: [player('medic'), player('researcher', 4, samples(2, 'red', 1))],
      moves: [give(1, 'red', 0)],
    },
    { players: [{ samples: samples(2, 'red', 1) }, { samples: [] }] },
  ],
  [
    'she goes on spending dice after a gift',
    rolling(['sail'], [give(0, 'red', 1), [0, 'sail', { die: 0, to: 2 }]], {
      players: [player('researcher', 1, samples(1, 'red')), player('medic')],
    }),
    { players: [{ region: 2 }, {}] },
  ],
  [
    'nobody else gives out of turn',
    {
      players: [player('medic'), player('scientist', 1, samples(1, 'red', 1))],
      moves: [give(1, 'red', 0)],
    },
    { refused: 'notYourTurn' },
  ],
]);
