import { rolling, testOutcomes } from '../../testing/scenario';

testOutcomes([
  [
    'the Contingency Planner sends dice to the CDC',
    rolling(
      ['cross', 'cross'],
      [
        [0, 'cross', { die: 0, color: 'red', from: 'region' }],
        [0, 'cross', { die: 1, color: 'blue', from: 'center' }],
      ],
      { role: 'contingency-planner', regions: { 1: { red: 3 } }, center: { blue: 1 } },
    ),
    { cdc: { red: 1, blue: 1 }, regions: { 1: { red: 2 } } },
  ],
]);
