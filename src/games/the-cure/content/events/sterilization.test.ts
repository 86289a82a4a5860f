import { buy, offering, testOutcomes } from '../../testing/scenario';

testOutcomes([
  [
    'Sterilization returns four dice',
    offering('sterilization', {
      center: { red: 5 },
      moves: [buy('sterilization', { colors: Array(4).fill('red') })],
    }),
    { center: { red: 1 }, bag: { red: 11 } },
  ],
  [
    'but not five',
    offering('sterilization', {
      center: { red: 5 },
      moves: [buy('sterilization', { colors: Array(5).fill('red') })],
    }),
    { refused: 'badArguments' },
  ],
]);
