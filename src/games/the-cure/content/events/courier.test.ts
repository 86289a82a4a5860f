import { buy, offering, player, samples, testOutcomes } from '../../testing/scenario';

testOutcomes([
  [
    'Courier carries some samples, still locked',
    offering('courier', {
      players: [player('medic', 1, samples(3, 'red')), player('scientist', 4)],
      moves: [buy('courier', { from: 0, to: 1, colors: ['red', 'red'] })],
    }),
    { players: [{ samples: samples(1, 'red') }, { samples: samples(2, 'red') }] },
  ],
  [
    'but no more than the sender holds',
    offering('courier', {
      players: [player('medic', 1, samples(1, 'red')), player('scientist')],
      moves: [buy('courier', { from: 0, to: 1, colors: ['red', 'red'] })],
    }),
    { refused: 'tooFewSamples' },
  ],
]);
