import { outcomeOf, player, rolling, samples, withBagOf } from '../../testing/scenario';
import { warningBefore } from './warnings';

const END = { name: 'endTurn' };
const CURE = { name: 'findCure', color: 'red' };
const all = (face) => Array(5).fill(face);

/** A Medic with three red samples, on whose other dice the teammate's samples lie. */
const team = (free) => [
  player('medic', 1, samples(3, 'red', 1)),
  player('generalist', 1, samples(5 - free, 'blue')),
];
const short = (faces) =>
  rolling(faces, [], withBagOf(4, { players: team(faces.length), center: { black: 2 } }));
const treating = (faces, red) =>
  rolling(faces, [[0, 'treat', { die: 0, color: 'red', from: 'center' }]], {
    players: team(faces.length),
    center: { red },
  });
const suit = { events: ['hazmat-suit'], cdc: { red: 1 } };

test.each([
  [
    'a die that could treat here',
    rolling(all('treat'), [], { regions: { 1: { red: 1 } } }),
    END,
    'treatLeft',
  ],
  [
    'a Cross that could',
    rolling(all('cross'), [], { role: 'contingency-planner', regions: { 1: { red: 1 } } }),
    END,
    'treatLeft',
  ],
  ['nothing here to treat', rolling(all('treat'), [], { regions: { 2: { red: 1 } } }), END, null],
  ['no die that treats', rolling(all('sail'), [], { regions: { 1: { red: 1 } } }), END, null],

  ['a cure in the middle of a run', treating(['treat3'], 2), CURE, 'forfeit'],
  ['a cure with nothing left to treat', treating(['treat3'], 1), CURE, null],
  [
    'a reroll in the middle of a run',
    treating(['treat3', 'fly'], 2),
    { name: 'reroll', dice: [1] },
    'forfeit',
  ],

  ['ending on a short bag', short(['sail/treat']), END, 'loss'],
  [
    'sailing with the die that would fill it',
    short(['sail/treat']),
    { name: 'sail', die: 0, to: 2 },
    'loss',
  ],
  ['rerolling that die', short(['sail/treat', 'fly']), { name: 'reroll', dice: [0] }, 'loss'],
  ['rerolling another', short(['sail/treat', 'fly']), { name: 'reroll', dice: [1] }, null],
  ['a cure in place of a sure way', short(['sail/treat']), CURE, 'loss'],
  ['a cure that is the only way', short([]), CURE, null],
  ['giving that cure away', short([]), { name: 'giveSamples', color: 'red', to: 1 }, 'loss'],
  [
    'ending on a bag that nothing can fill',
    rolling(
      all('treat'),
      [],
      withBagOf(0, { players: [player('researcher', 2), player('medic')] }),
    ),
    END,
    null,
  ],

  [
    'the last biohazard',
    rolling(['biohazard'], [], { ...suit, track: 27 }),
    { name: 'pass' },
    'fatalBiohazard',
  ],
  [
    'an epidemic on a short bag',
    rolling(['biohazard'], [], withBagOf(4, { ...suit, track: 23 })),
    { name: 'pass' },
    'fatalBiohazard',
  ],
  [
    'any other biohazard',
    rolling(['biohazard'], [], { ...suit, track: 3 }),
    { name: 'pass' },
    null,
  ],
])('the question about %s', (_, parts, move, warning) => {
  expect(warningBefore(outcomeOf(parts), 0, move)).toBe(warning);
});
