import { lastOptions, lastSeats, rememberGame } from './last-game';
import { inFreshBrowser, storage } from './testing/browser';

inFreshBrowser();

const options = [{ key: 'epidemics', values: [4, 5, 6], default: 4 }];
const game = { name: 'pandemic', seats: { min: 2, max: 4 }, options };
const DEFAULTS = { epidemics: 4, randomRoles: true, hints: true };

test('the next game has the same people, and the same options if it is the same game', () => {
  const seats = [{ name: 'Ana' }, {}, { bot: 'quick' }];
  rememberGame(game, seats, { ...DEFAULTS, epidemics: 6, hints: false });
  const smaller = { ...game, name: 'other', seats: { min: 2, max: 2 } };

  expect(lastSeats(game)).toEqual(seats);
  expect(lastOptions(game)).toEqual({ ...DEFAULTS, epidemics: 6, hints: false });
  expect(lastSeats(smaller)).toEqual(seats.slice(0, 2));
  expect(lastOptions(smaller)).toEqual(DEFAULTS);
});

test.each([null, 'text', { epidemics: 9, cheat: true }])(
  'stored as %j, options are the defaults',
  (stored) => {
    storage.setItem('cordon.v1.localOptions.pandemic', JSON.stringify(stored));
    expect(lastOptions(game)).toEqual(DEFAULTS);
  },
);
