import { conflict } from '../../core/talk';
import { player, scenario } from '../testing/scenario';
import { taskRules } from './tasks';

const BLUE = ['london', 'madrid', 'paris', 'essen', 'atlanta'];
const say = (seat, remark) => [seat, 'say', { remark }];
/** Seat 0 asks, and seat 1 promises. */
const promise = (wish, rest) => [
  say(0, { kind: 'ask', to: 1, wish, ...rest }),
  say(1, { kind: 'answer', to: 0, wish, verdict: 'granted', cost: 0 }),
];
const drive = (seat, to, rest) => [seat, 'drive', { to, ...rest }];
const GIVE = { type: 'give', card: 'atlanta' };
const MEET = { type: 'meet', city: 'miami' };
const CURE = [1, 'cure', { color: 'blue', cards: BLUE }];

function endingOf(parts, moves) {
  const { remarks } = scenario({ current: 1, rules: { consent: 'ask' }, ...parts, moves }).G.talk;
  return remarks.find(({ remark }) => remark.kind === 'ended')?.remark.cause ?? null;
}
const withBot = (role, hand, rest) => ({
  players: [player('scientist'), player(role, hand)],
  ...rest,
});
const holder = withBot('medic', ['atlanta']);
const dispatcher = withBot('dispatcher');
const LIFT = { type: 'lift', pawn: 0, city: 'lima' };
const granter = withBot('medic', ['government-grant']);
const GRANT = { type: 'play', card: 'government-grant', city: 'lima' };
const grant = (to) => [1, 'governmentGrant', { to }];
const give = [1, 'give', { to: 0, card: 'atlanta' }];
const waiting = {
  players: [player('scientist'), player('medic', [], { city: 'miami' })],
  current: 0,
};

test.each([
  ['a card that is passed', 'done', holder, [...promise(GIVE), give, [0, 'accept']]],
  ['a card that is declined', 'declined', holder, [...promise(GIVE), give, [0, 'decline']]],
  [
    'a card that is spent',
    'impossible',
    holder,
    [...promise(GIVE), [1, 'charterFlight', { to: 'lima' }]],
  ],
  [
    'a card while another is declined',
    null,
    withBot('researcher', ['atlanta', 'lima']),
    [...promise(GIVE), [1, 'give', { to: 0, card: 'lima' }], [0, 'decline']],
  ],
  ['a card whose color is cured', 'needless', withBot('medic', BLUE), [...promise(GIVE), CURE]],
  [
    'a card that is asked for after its cure',
    null,
    { ...holder, cures: { blue: 'cured' } },
    promise(GIVE),
  ],
  [
    'a hand-over away from the card’s city',
    'impossible',
    holder,
    promise({ type: 'handOver', card: 'atlanta', other: 0, city: 'lima' }),
  ],
  ['a lift by a role that moves no pawn', 'impossible', holder, promise(LIFT)],
  [
    'a lift that is declined',
    'declined',
    dispatcher,
    [...promise(LIFT), drive(1, 'miami', { pawn: 0 }), [0, 'decline']],
  ],
  ['a color that is not in play', 'impossible', holder, promise({ type: 'keep', color: 'purple' })],
  ['a station without its card', 'impossible', holder, promise({ type: 'build', city: 'lima' })],
  ['a free station', null, withBot('operations-expert'), promise({ type: 'build', city: 'lima' })],
  [
    'a city that the Medic clears by entering',
    'done',
    withBot('medic', [], { cubes: { miami: { yellow: 2 } }, cures: { yellow: 'cured' } }),
    [...promise({ type: 'treat', city: 'miami' }), drive(1, 'miami')],
  ],
  [
    'a city that another clears',
    'needless',
    { ...holder, current: 0, cubes: { atlanta: { blue: 1 } } },
    [...promise({ type: 'treat', city: 'atlanta' }), [0, 'treat', { color: 'blue' }]],
  ],
  ['an event where it was wished', 'done', granter, [...promise(GRANT), grant('lima')]],
  ['an event played elsewhere', 'impossible', granter, [...promise(GRANT), grant('paris')]],
  ['a free station that is there', 'needless', granter, promise({ ...GRANT, city: 'atlanta' })],
  ['a meeting with an action to spare', 'done', waiting, [...promise(MEET), drive(0, 'miami')]],
  [
    'a meeting with none',
    null,
    { ...waiting, actionsLeft: 1 },
    [...promise(MEET), drive(0, 'miami')],
  ],
  [
    'a meeting that is passed through',
    null,
    { players: [player('scientist', [], { city: 'miami' }), player('medic')] },
    [...promise(MEET), drive(1, 'miami')],
  ],
  [
    'advice for a turn that has ended',
    'expired',
    holder,
    [
      say(0, { kind: 'plan', add: [{ to: 1, wish: { type: 'go', city: 'lima' } }] }),
      [1, 'endActions'],
    ],
  ],
])('%s ends as %s', (_, cause, parts, moves) => {
  expect(endingOf(parts, moves)).toBe(cause);
});

describe('conflicts', () => {
  let view;
  beforeAll(() => {
    const players = [
      player('scientist', ['lima']),
      player('medic', ['paris', 'tokyo', 'airlift']),
      player('dispatcher', ['cairo'], { city: 'cairo' }),
    ];
    view = scenario({ players }).view(null);
  });
  const task = (to, type, fields) => ({ from: 0, to, wish: { type, ...fields } });
  const paris = { card: 'paris' };
  const blue = { color: 'blue' };
  const lima = { city: 'lima' };

  test.each([
    ['two collectors of a color', true, task(1, 'collect', blue), task(2, 'collect', blue)],
    ['collecting and curing', false, task(1, 'collect', blue), task(1, 'cure', blue)],
    ['two seats for one city', true, task(1, 'treat', lima), task(2, 'treat', lima)],
    [
      'one card promised twice',
      true,
      task(1, 'give', paris),
      task(1, 'handOver', { ...paris, other: 2, city: 'paris' }),
    ],
    [
      'both sides of a hand-over',
      false,
      task(1, 'give', paris),
      task(0, 'takeOver', { ...paris, other: 1, city: 'paris' }),
    ],
    ['a card saved and given', true, task(1, 'save', paris), task(1, 'give', paris)],
    [
      'a card saved and built with',
      true,
      task(1, 'save', paris),
      task(1, 'build', { city: 'paris' }),
    ],
    [
      'an event saved and played',
      true,
      task(1, 'save', { card: 'airlift' }),
      task(1, 'play', { card: 'airlift' }),
    ],
    ['a color kept and given', true, task(1, 'keep', blue), task(1, 'give', paris)],
    ['a color kept and a card saved', false, task(1, 'keep', blue), task(1, 'save', paris)],
    [
      'two places for one pawn',
      true,
      task(1, 'meet', lima),
      task(2, 'lift', { pawn: 1, city: 'essen' }),
    ],
    ['two meetings of one pair', true, task(1, 'give', paris), task(1, 'take', { card: 'lima' })],
    [
      'a treatment on the way to a meeting',
      false,
      task(1, 'meet', lima),
      task(1, 'treat', { city: 'miami' }),
    ],
    ['a card fetched in passing', false, task(2, 'give', { card: 'cairo' }), task(0, 'go', lima)],
  ])('%s: %s', (_, expected, a, b) => {
    expect(conflict(taskRules, view, a, b)).toBe(expected);
  });
});
