import { outcomeOf, player, rolling, samples, withBagOf } from '../../testing/scenario';
import { wayOut } from './way-out';

const mate = player('generalist', 3);

/** Only `faces` are left to spend: samples of the teammate's lock the other dice. */
function viewOf(bag, role, faces, { region = 1, held = 0, other = mate, ...parts } = {}) {
  const locks = ['blue', 'yellow', 'black', 'blue', 'yellow'].slice(faces.length);
  const players = [
    player(role, region, samples(held, 'red', 1)),
    { ...other, samples: [...other.samples, ...locks.flatMap((color) => samples(1, color))] },
  ];
  return outcomeOf(rolling(faces, [], withBagOf(bag, { players, ...parts })));
}

const CENTER = { center: { red: 3 } };
const sale = (event, count, rest) => ({ events: [event], cdc: { red: count }, ...rest });

test.each([
  ['a Treat from the Center', [4, 'medic', ['fly', 'sail/treat'], CENTER], 'sure treat'],
  ['dice before events', [4, 'medic', ['treat2'], sale('airlift', 1, CENTER)], 'sure treat'],
  ['a journey and a run', [4, 'medic', ['fly', 'treat2']], 'sure fly treat treat'],
  ['Contain', [2, 'containment-specialist', ['contain'], CENTER], 'sure contain'],
  ['any payment', [3, 'medic', [], sale('field-hospital', 2)], 'sure fieldHospital'],
  ['a Quiet Night', [0, 'medic', [], sale('quiet-night', 3)], 'sure quietNight'],
  [
    'a Cross that pays for Sterilization',
    [1, 'contingency-planner', ['cross'], sale('sterilization', 0, { ...CENTER, region: 2 })],
    'sure cross sterilization',
  ],
  ['a cure’s samples', [3, 'medic', [], { held: 3 }], 'luck findCure'],
  [
    'the last cure',
    [0, 'scientist', Array(5).fill('sail'), { held: 2, cured: ['blue', 'yellow', 'black'] }],
    'luck findCure',
  ],
  [
    'an event yet to turn up',
    [1, 'medic', [], sale('airlift', 2, { ...CENTER, eventDeck: ['sterilization'] })],
    'luck airlift',
  ],
  ['other faces', [3, 'medic', ['fly'], CENTER], 'reroll'],
  [
    'the Researcher’s samples',
    [3, 'medic', [], { other: player('researcher', 3, samples(3, 'red', 1)) }],
    'teammate',
  ],
  ['nothing, with too few treats', [3, 'dispatcher', ['treat'], CENTER], null],
  ['nothing, if a cure frees too few', [1, 'medic', [], { held: 3 }], null],
  ['nothing, since the bag is enough', [5, 'medic', ['treat2'], CENTER], null],
])('the way out of a short bag is %s', (_, position, expected) => {
  const way = wayOut(viewOf(...position));
  expect(way && [way.kind, ...way.moves.map(({ name }) => name)].join(' ')).toBe(expected);
});
