import { conflict } from '../../core/talk';
import {
  buy,
  END,
  give,
  offering,
  outcomeOf,
  player,
  rolling,
  samples,
  treat,
} from '../testing/scenario';
import { taskRules } from './tasks';

const task = (to, wish, rest) => ({
  from: 1 - (to % 2),
  to,
  wish,
  status: 'promised',
  since: 1,
  ...rest,
});
const PLANNED = { status: 'planned' };
const red = (type, rest) => ({ type, color: 'red', ...rest });
const luck = (level) => ({ type: 'luck', level });
const at = (type, region, rest) => ({ type, region, ...rest });

describe('a task ends', () => {
  const holding = {
    players: [player('scientist', 1, samples(1, 'red')), player('medic'), player('dispatcher')],
  };
  const crowded = { regions: { 1: { red: 3 } } };
  const reroll = (...dice) => [0, 'reroll', { dice }];
  const sails = { chance: { faces: ['sail', 'sail'] } };
  const sail = [0, 'sail', { die: 0, to: 2 }];

  /** As the talk would judge it after the last of the scenario's moves. */
  function lapse(parts, asked) {
    const { facts, ...view } = outcomeOf(parts);
    const earlier = outcomeOf({ ...parts, moves: parts.moves.slice(0, -1) }).facts;
    return taskRules.lapseOf(view, asked, facts.slice(earlier.length));
  }

  test.each([
    ['not in the turn of the one who was asked to meet', rolling([]), task(0, at('meet', 1)), null],
    [
      'in the turn of the one who asked to meet',
      rolling([], [END]),
      task(0, at('meet', 1)),
      'done',
    ],
    ['not on passing through', rolling(['sail'], [sail]), task(0, at('go', 2)), null],
    ['on ending a turn there', rolling(['sail'], [sail, END]), task(0, at('go', 2)), 'done'],
    ['on a treat', rolling(['treat'], [treat(0)], crowded), task(0, at('treat', 1)), 'done'],
    [
      'not on another’s treat, if promised',
      rolling(['treat'], [treat(0)], crowded),
      task(1, at('treat', 1)),
      null,
    ],
    [
      'on another’s treat, if planned',
      rolling(['treat'], [treat(0)], crowded),
      task(1, at('treat', 1), PLANNED),
      'needless',
    ],
    [
      'not with a bad roll, if promised',
      rolling([], [END], crowded),
      task(0, at('treat', 1)),
      null,
    ],
    [
      'with the turn that it was planned for',
      rolling([], [END], crowded),
      task(0, at('treat', 1), PLANNED),
      'expired',
    ],
    [
      'not with the turn in which it was intended',
      rolling([], [END], crowded),
      task(0, at('treat', 1), { ...PLANNED, from: 0 }),
      null,
    ],
    ['on the gift', rolling([], [give(0, 'red', 1)], holding), task(0, red('give')), 'done'],
    [
      'on a gift to another',
      rolling([], [give(0, 'red', 2)], holding),
      task(0, red('give')),
      'impossible',
    ],
    [
      'when the collector gives up its samples',
      rolling([], [give(0, 'red', 2)], holding),
      task(0, red('collect')),
      'needless',
    ],
    ['not while the collector has yet to start', rolling([]), task(0, red('collect')), null],
    [
      'on a try that fails',
      rolling([], [[0, 'findCure', { color: 'red' }]], holding),
      task(0, red('cure')),
      'done',
    ],
    [
      'when another buys the event',
      offering('quiet-night', { moves: [buy('quiet-night')] }),
      task(0, { type: 'buy', event: 'quiet-night' }),
      'impossible',
    ],
    [
      'when its saver buys the event',
      offering('quiet-night', { moves: [buy('quiet-night')] }),
      task(1, { type: 'save', event: 'quiet-night' }),
      'declined',
    ],
    [
      'with the turn, for a warning against an event',
      rolling([], [END], offering('quiet-night')),
      task(0, { type: 'save', event: 'quiet-night' }, PLANNED),
      'done',
    ],
    [
      'not with the turn, for a promise to save one',
      rolling([], [END], offering('quiet-night')),
      task(0, { type: 'save', event: 'quiet-night' }),
      null,
    ],
    [
      'when the pawn gets there by itself',
      rolling(['sail'], [sail]),
      task(1, at('lift', 2, { pawn: 0 })),
      'needless',
    ],
    ['on a reroll', rolling([], [reroll(0)], sails), task(0, luck('noRerolls')), 'declined'],
    [
      'not on a safe reroll',
      rolling([], [reroll(0)], { ...sails, track: 2 }),
      task(0, luck('noEpidemic')),
      null,
    ],
    [
      'on a reroll that could have been an epidemic',
      rolling([], [reroll(0, 1)], { ...sails, track: 2 }),
      task(0, luck('noEpidemic')),
      'declined',
    ],
    ['with a careful turn', rolling([], [END]), task(0, luck('noEpidemic')), 'done'],
  ])('%s', (_, parts, asked, expected) => expect(lapse(parts, asked)).toBe(expected));
});

describe('two tasks', () => {
  const view = outcomeOf({
    players: ['medic', 'researcher', 'dispatcher'].map((role) => player(role)),
  });
  const event = (type, name) => ({ type, event: name });
  const handOver = (other, region) => red('handOver', { other, region });

  test.each(
    [
      [task(0, red('collect')), task(2, red('collect')), true],
      [task(0, red('collect')), task(0, { type: 'collect', color: 'blue' }), false],
      [task(0, red('collect')), task(2, handOver(0, 1)), false],
      [task(0, red('collect')), task(2, handOver(1, 1)), true],
      [task(0, red('keep')), task(0, red('give')), true],
      [task(0, red('cure')), task(0, red('give')), true],
      [task(0, red('sample')), task(0, red('give')), false],
      [task(0, red('give')), task(0, handOver(2, 1)), true],
      [task(0, handOver(2, 1)), task(2, handOver(0, 1)), true],
      [task(0, handOver(2, 1)), task(2, at('go', 4)), true],
      [task(0, at('meet', 3)), task(2, at('meet', 4)), true],
      [task(0, at('meet', 3)), task(2, at('meet', 3)), false],
      [task(0, at('meet', 3)), task(0, at('treat', 4)), false],
      [task(0, at('go', 3)), task(2, at('lift', 4, { pawn: 0 })), true],
      [task(0, event('buy', 'quiet-night')), task(1, event('save', 'quiet-night')), true],
      [task(0, event('buy', 'quiet-night')), task(1, event('buy', 'quiet-night')), true],
      [task(0, event('save', 'quiet-night')), task(1, event('save', 'quiet-night')), false],
      [task(0, at('lift', 4, { pawn: 1 })), task(1, event('save', 'airlift')), true],
      [task(2, at('lift', 4, { pawn: 1 })), task(1, event('save', 'airlift')), false],
      [task(0, red('send', { other: 2 })), task(2, event('save', 'courier')), true],
      [task(1, red('send', { other: 2 })), task(2, event('save', 'courier')), false],
      [task(0, luck('bold')), task(0, luck('noRerolls')), true],
      [task(0, { type: 'reroll' }), task(0, luck('noRerolls')), true],
      [task(0, luck('bold')), task(1, luck('noRerolls')), false],
    ].map(([a, b, expected]) => [a.to, a.wish, b.to, b.wish, expected, a, b]),
  )('of seat %i, %j, and of seat %i, %j, conflict: %s', (...row) =>
    expect(conflict(taskRules, view, ...row.slice(-2))).toBe(row[4]),
  );
});
