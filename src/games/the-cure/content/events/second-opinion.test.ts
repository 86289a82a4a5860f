import { buy, offering, player, rolling, samples, testOutcomes } from '../../testing/scenario';

const failing = (moves, parts) =>
  rolling(
    [],
    [[0, 'findCure', { color: 'red' }], ...moves],
    offering('second-opinion', {
      players: [player('medic', 1, samples(3, 'red')), player('scientist')],
      chance: { red: [6, 0, 4, 4] },
      ...parts,
    }),
  );

testOutcomes([
  ['a failed cure waits for a Second Opinion', failing([]), { step: 'failedCure' }],
  ['unless it is too dear', failing([], { cdc: { yellow: 1 } }), { step: 'actions', cured: [] }],
  [
    'a pass keeps the samples',
    failing([[0, 'pass']]),
    { step: 'actions', progress: 'tried', players: [{ samples: samples(3, 'red') }, {}] },
  ],
  [
    'the reroll can cure',
    failing([buy('second-opinion', { index: 1 })]),
    { step: 'actions', cured: ['red'] },
  ],
  [
    'or fail for good',
    failing([buy('second-opinion', { index: 2 })]),
    { step: 'actions', cured: [] },
  ],
]);
