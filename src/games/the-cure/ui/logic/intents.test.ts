import { outcomeOf, player, rolling } from '../../testing/scenario';
import { keptFlight, offerFor } from './intents';

const regions = { 1: { blue: 3 } };
const treat = { name: 'treat', color: 'blue', from: 'region' };
const travel = (to) => ({ name: 'travel', to });

function offer({ role, faces, moves, picked = [], seat = 0 }, intent) {
  return offerFor(outcomeOf(rolling(faces, moves, { role, regions })), seat, picked, intent);
}

test.each([
  [
    'sails rather than flies next door',
    { role: 'generalist', faces: ['fly', 'sail'] },
    travel(2),
    { name: 'sail', die: 1 },
  ],
  [
    'flies where no ship goes',
    { role: 'generalist', faces: ['fly', 'sail'] },
    travel(4),
    { name: 'fly', die: 0 },
  ],
  [
    'saves a face with two uses',
    { role: 'scientist', faces: ['sail/treat', 'treat'] },
    treat,
    { die: 1 },
  ],
  [
    'saves a helicopter',
    { role: 'dispatcher', faces: ['helicopter', 'fly/treat'] },
    travel(4),
    { name: 'fly' },
  ],
  [
    'takes a helicopter if need be',
    { role: 'dispatcher', faces: ['helicopter'] },
    travel(4),
    { name: 'helicopter', pawn: 0 },
  ],
  [
    'obeys the pick',
    { role: 'generalist', faces: ['fly', 'sail'], picked: [0] },
    travel(2),
    { name: 'fly', die: 0 },
  ],
  [
    'takes one Double Treat for two treats',
    { role: 'medic', faces: ['sail/treat', 'treat2'] },
    treat,
    { die: 1 },
  ],
  [
    'finishes a triple treat first',
    { role: 'medic', faces: ['sail/treat', 'treat3'], moves: [[0, 'treat', { ...treat, die: 1 }]] },
    treat,
    { die: 1 },
  ],
])('a click %s', (_, position, intent, move) => {
  expect(offer(position, intent).move).toMatchObject(move);
});

test.each([
  ['the target', { faces: ['sail'] }, travel(4), 'notNeighbors'],
  ['the turn', { faces: ['treat'], seat: 1 }, treat, 'notYourTurn'],
  ['no rule, when no die has the face', { faces: ['sail'] }, treat, undefined],
  [
    'no rule, when no picked die has it',
    { faces: ['sail', 'treat'], picked: [0] },
    treat,
    undefined,
  ],
])('a click that cannot be played blames %s', (_, position, intent, code) => {
  const { move, refusal } = offer(position, intent);
  expect([move, refusal?.code]).toEqual([undefined, code]);
});

test.each([
  ['one die in the Center', { center: { blue: 1 } }, 'center', 'sail/treat'],
  ['two there', { center: { blue: 1, red: 1 } }, 'center', 'treat2'],
  ['one to take all the way to the bag', { regions: { 1: { blue: 1 } } }, 'region', 'treat2'],
  ['a full row', { regions }, 'region', 'treat3'],
])('for %s, the Medic pays with no longer a run than it takes', (_, parts, from, face) => {
  const view = outcomeOf(
    rolling(['treat3', 'treat2', 'sail/treat'], [], { role: 'medic', ...parts }),
  );
  expect(view.dice[offerFor(view, 0, [], { ...treat, from }).move.die].face).toBe(face);
});

test('out of turn, a kept helicopter takes the current player, or else someone to them', () => {
  const players = [player('medic', 1), { ...player('dispatcher', 2), helicopters: 1 }];
  const view = outcomeOf({ players });
  expect(keptFlight(view, 1, 4)).toEqual({ name: 'helicopter', pawn: 0, to: 4 });
  expect(keptFlight(view, 1, 1)).toEqual({ name: 'helicopter', pawn: 1, to: 1 });
  expect(keptFlight(view, 0, 4)).toBeUndefined();
});
