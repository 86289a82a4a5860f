import { buy, END, offering, rolling, testOutcomes } from '../../testing/scenario';

testOutcomes([
  [
    'Quiet Night skips one infection',
    rolling([], [buy('quiet-night'), END], offering('quiet-night')),
    { current: 1, quietNight: false, bag: { blue: 12, yellow: 12, black: 12, red: 12 } },
  ],
  [
    'but no epidemic',
    rolling(['biohazard'], [], {
      quietNight: true,
      track: 3,
      chance: { bag: ['red', 'red', 'red'] },
    }),
    { quietNight: true, bag: { red: 9 } },
  ],
]);
