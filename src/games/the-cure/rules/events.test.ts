import { outcomeOf, player, rolling, samples, testOutcomes } from '../testing/scenario';
import { EVENT } from '.';

const offering = (event, parts = {}) => ({
  events: [event],
  eventDeck: [event === 'courier' ? 'airlift' : 'courier'],
  cdc: { yellow: 3 },
  ...parts,
});

/** Seat 1 buys it, out of turn. */
const buy = (event, args = {}) => [
  1,
  EVENT[event].move,
  { pay: Array(EVENT[event].cost).fill('yellow'), ...args },
];
const airlift = buy('airlift', { pawn: 0, to: 4 });
const END = [0, 'endTurn'];

describe('buying', () => {
  testOutcomes([
    [
      'returns the chosen dice, and turns up the next event',
      offering('airlift', { cdc: { red: 1, yellow: 1 }, moves: [airlift] }),
      {
        cdc: { red: 1, yellow: 0 },
        bag: { yellow: 12 },
        events: ['courier'],
        buriedEvents: ['airlift'],
        players: [{ region: 4 }, {}],
        undoableBy: null,
      },
    ],
    [
      'the last event brings it straight back',
      offering('airlift', { eventDeck: [], moves: [airlift] }),
      { events: ['airlift'], buriedEvents: [] },
    ],
    [
      'needs the event face up',
      offering('courier', { moves: [airlift] }),
      { refused: 'notFaceUp' },
    ],
    [
      'needs dice in the CDC',
      offering('airlift', { cdc: {}, moves: [airlift] }),
      { refused: 'tooDear' },
    ],
    [
      'needs the named dice',
      offering('airlift', { cdc: { red: 1 }, moves: [airlift] }),
      { refused: 'noDice' },
    ],
    [
      'takes the exact price',
      offering('quiet-night', { moves: [buy('quiet-night', { pay: ['yellow'] })] }),
      { refused: 'wrongPayment' },
    ],
    [
      'waits while a roll is being resolved',
      rolling(
        ['biohazard'],
        [airlift],
        offering('airlift', { events: ['airlift', 'hazmat-suit'] }),
      ),
      { refused: 'waiting.biohazard' },
    ],
    [
      'an effect twice over is refused',
      offering('quiet-night', { quietNight: true, moves: [buy('quiet-night')] }),
      { refused: 'inEffect' },
    ],
  ]);

  test('no view shows the order of the deck', () => {
    const viewWith = (eventDeck) => outcomeOf({ eventDeck }).match.view(0);
    expect(viewWith(['airlift', 'courier'])).toEqual(viewWith(['courier', 'airlift']));
  });
});

describe('effects', () => {
  const steady = (face) =>
    buy('steady-hands', {
      dice: [
        { die: 1, face },
        { die: 4, face: 'sail' },
      ],
    });
  const hospital = (region, moves = []) =>
    rolling(
      ['sail'],
      [buy('field-hospital'), [0, 'sail', { die: 0, to: 2 }], ...moves],
      offering('field-hospital', { regions: { 2: region } }),
    );
  const warned = (faces, moves, parts) =>
    rolling(faces, moves, {
      earlyWarning: true,
      chance: { bag: ['red', 'blue', 'red'], red: [1, 4], blue: [2] },
      ...parts,
    });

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
        moves: [airlift, [0, 'admit', { color: 'red' }]],
      }),
      { step: 'roll', center: { red: 1 } },
    ],
    ['it closes with the turn', hospital({}, [END]), { fieldHospital: false }],
    [
      'Courier carries some samples, still locked',
      offering('courier', {
        players: [player('medic', 1, samples(3, 'red')), player('scientist', 4)],
        moves: [buy('courier', { from: 0, to: 1, colors: ['red', 'red'] })],
      }),
      { players: [{ samples: samples(1, 'red') }, { samples: samples(2, 'red') }] },
    ],
    [
      'Sterilization returns four dice',
      offering('sterilization', {
        center: { red: 5 },
        moves: [buy('sterilization', { colors: Array(4).fill('red') })],
      }),
      { center: { red: 1 }, bag: { red: 11 } },
    ],
    [
      'Early Warning stops the next draw',
      rolling(
        [],
        [buy('early-warning'), END],
        offering('early-warning', { chance: { bag: ['red', 'blue', 'red'] } }),
      ),
      { step: 'putBack', draw: { colors: ['red', 'blue', 'red'] } },
    ],
    [
      'one drawn die goes back',
      warned([], [END, [0, 'putBack', { color: 'red' }]]),
      {
        current: 1,
        earlyWarning: false,
        bag: { red: 11 },
        regions: { 1: { red: 1 }, 2: { blue: 1 }, 4: { red: 0 } },
      },
    ],
    [
      'it must be a drawn one',
      warned([], [END, [0, 'putBack', { color: 'black' }]]),
      { refused: 'notDrawn' },
    ],
    [
      'in an epidemic, the other biohazards wait for it',
      warned(['biohazard', 'biohazard'], [], { track: 3 }),
      { step: 'putBack', track: 4 },
    ],
    [
      'and then count',
      warned(['biohazard', 'biohazard'], [[0, 'putBack', { color: 'blue' }]], { track: 3 }),
      { step: 'actions', track: 5, current: 0 },
    ],
  ]);
});

describe('answers to a roll', () => {
  const suited = (moves, parts) =>
    rolling(['biohazard', 'biohazard'], moves, offering('hazmat-suit', parts));
  const suit = buy('hazmat-suit', { die: 1 });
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
});
