import { buy, END, offering, rolling, testOutcomes } from '../../testing/scenario';

const hospital = (region, moves = []) =>
  rolling(
    ['sail'],
    [buy('field-hospital'), [0, 'sail', { die: 0, to: 2 }], ...moves],
    offering('field-hospital', { regions: { 2: region } }),
  );

testOutcomes([
  [
    'Field Hospital takes in the only color by itself',
    hospital({ blue: 2 }),
    { step: 'actions', center: { blue: 1 } },
  ],
  ['and asks which of two', hospital({ blue: 2, yellow: 1 }), { step: 'admit' }],
  [
    'then play goes on',
    hospital({ blue: 2, yellow: 1 }, [[0, 'admit', { color: 'yellow' }]]),
    { step: 'actions', center: { blue: 0, yellow: 1 } },
  ],
  [
    'with the roll, if that was still to come',
    offering('airlift', {
      fieldHospital: true,
      regions: { 4: { red: 1, black: 1 } },
      moves: [buy('airlift', { pawn: 0, to: 4 }), [0, 'admit', { color: 'red' }]],
    }),
    { step: 'roll', center: { red: 1 } },
  ],
  ['it closes with the turn', hospital({}, [END]), { fieldHospital: false }],
  [
    'it takes in nothing for another’s pawn',
    offering('airlift', {
      fieldHospital: true,
      regions: { 4: { red: 1 } },
      moves: [buy('airlift', { pawn: 1, to: 4 })],
    }),
    { center: { red: 0 } },
  ],
  [
    'a role’s power comes first',
    offering('airlift', {
      role: 'containment-specialist',
      fieldHospital: true,
      regions: { 4: { red: 2 } },
      moves: [buy('airlift', { pawn: 0, to: 4 })],
    }),
    { center: { red: 2 } },
  ],
]);
