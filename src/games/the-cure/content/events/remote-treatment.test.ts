import { buy, offering, testOutcomes } from '../../testing/scenario';

testOutcomes([
  [
    'Remote Treatment reaches any regions',
    offering('remote-treatment', {
      regions: { 3: { black: 2 }, 5: { black: 1 } },
      moves: [
        buy('remote-treatment', { dice: [3, 5].map((region) => ({ region, color: 'black' })) }),
      ],
    }),
    { center: { black: 2 }, regions: { 3: { black: 1 }, 5: { black: 0 } } },
  ],
  [
    'but no die twice',
    offering('remote-treatment', {
      regions: { 5: { black: 1 } },
      moves: [
        buy('remote-treatment', { dice: [5, 5].map((region) => ({ region, color: 'black' })) }),
      ],
    }),
    { refused: 'tooFewDice' },
  ],
]);
