import { EVENT, ROLE, whyIllegal } from '../../rules';
import { offering, outcomeOf, player, rolling, samples } from '../../testing/scenario';
import { firstPicks, pickedMove, toggleToken, tokensNamed, turnDie, withValues } from './picker';

const BOARD = {
  players: [player('medic'), player('scientist', 2, samples(2, 'red', 1))],
  regions: { 1: { blue: 1 }, 4: { red: 3 } },
  center: { black: 2 },
  cdc: { yellow: 2, red: 1 },
};
const view = outcomeOf(rolling([], [], BOARD));
const YELLOW = ['yellow', 'yellow'];

const picking =
  (kind, ...ids) =>
  (picks) =>
    ids.reduce((soFar, id) => toggleToken(soFar, kind, id), picks);
const choosing = (values) => (picks) => withValues(picks, values);
const turning =
  (...dice) =>
  (picks) =>
    dice.reduce((soFar, [die, face]) => turnDie(view, soFar, { die, face }), picks);
const nothing = (picks) => picks;

test.each([
  ['an event without inputs is ready at once', 'fieldHospital', nothing, { pay: YELLOW }],
  ['a flight needs a destination', 'airlift', nothing, null],
  [
    'it takes the current player’s pawn',
    'airlift',
    choosing({ destination: 3 }),
    { pay: ['yellow'], pawn: 0, to: 3 },
  ],
  [
    'another die replaces the payment',
    'earlyWarning',
    picking('payment', 'cdc red 0'),
    { pay: ['red'] },
  ],
  ['a list needs an entry', 'sterilization', nothing, null],
  [
    'a die that is picked twice is put down',
    'sterilization',
    picking('centerDice', 'center black 0', 'center black 0'),
    null,
  ],
  [
    'a die that is no longer there drops out',
    'sterilization',
    picking('centerDice', 'center black 0', 'center black 2'),
    { pay: ['yellow'], colors: ['black'] },
  ],
  [
    'one die too many pushes out the oldest',
    'remoteTreatment',
    picking('regionDice', '1 blue 0', '4 red 0', '4 red 2'),
    { pay: YELLOW, dice: Array(2).fill({ region: 4, color: 'red' }) },
  ],
  [
    'samples go to the current player',
    'courier',
    picking('samples', 'samples red 1'),
    { pay: YELLOW, from: 1, to: 0, colors: ['red'] },
  ],
  [
    'a die can be turned back',
    'steadyHands',
    turning([0, 'fly'], [1, 'treat3'], [0, 'sample']),
    { pay: [...YELLOW, 'red'], dice: [{ die: 1, face: 'treat3' }] },
  ],
  [
    'one token gives a color and its place',
    'cross',
    picking('source', 'center black 0', '1 blue 0'),
    { color: 'blue', from: 'region' },
  ],
])('%s', (_, name, choose, args) =>
  expect(pickedMove(view, choose(firstPicks(view, name)))).toEqual(args && { name, ...args }),
);

test('a click on the board gives the die and the destination', () => {
  const picks = firstPicks(view, 'helicopter', { die: 2, pawn: 1, destination: 5 });
  expect(pickedMove(view, picks)).toEqual({ name: 'helicopter', die: 2, pawn: 1, to: 5 });
});

test('a lesson’s payment is picked, and its other dice are only pointed at', () => {
  const wanted = {
    payment: ['red', 'yellow'],
    regionDice: Array(2).fill({ region: 4, color: 'red' }),
  };
  const picks = firstPicks(view, 'remoteTreatment', {}, wanted);
  expect(picks.tokens).toEqual({ payment: ['cdc red 0', 'cdc yellow 0'] });
  expect(tokensNamed(view, picks, 'regionDice', wanted)).toEqual(['4 red 0', '4 red 1']);
});

test.each([
  ['hazmat-suit', ['fly', 'biohazard'], [], { die: 1 }],
  ['second-opinion', [], [[0, 'findCure', { color: 'red' }]], { index: 2 }],
])('%s opens with a legal answer', (event, faces, moves, args) => {
  const players = [player('medic', 1, samples(3, 'red', 1)), player('scientist')];
  const asked = outcomeOf(
    rolling(faces, moves, offering(event, { players, chance: { red: [4, 6, 1] } })),
  );
  const move = pickedMove(asked, firstPicks(asked, EVENT[event].name));
  expect(move).toMatchObject(args);
  expect(whyIllegal(asked, 0, move)).toBeNull();
});

test('no event or power has an input that the picker leaves to others', () => {
  const moves = [...Object.values(EVENT), ...Object.values(ROLE).flatMap(({ moves }) => moves)];
  const unpickable = moves.filter(({ inputs }) => {
    const kinds = Object.values(inputs).map(({ kind }) => kind);
    return kinds.includes('dice') || kinds.includes('color') !== kinds.includes('source');
  });
  expect(unpickable).toEqual([]);
});
