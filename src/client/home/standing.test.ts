import i18next from 'i18next';
import client from '../locales/en.json';
import { byUrgency, sayStanding } from './standing';

const HOUR = 3_600_000;
const seats = [{ name: 'Ana' }, { name: 'Ben' }];
const standing = (table, more) => ({
  ...{ playerID: '0', turn: 5, awaited: [1], yourMove: false, ...more },
  table: { seats, finished: false, ...table },
});
const slow = (seat, dueAt, pause) => ({ slow: { awaited: [{ seat, dueAt }], pause } });
const own = (dueAt) => standing(slow(0, dueAt), { awaited: [0], yourMove: true, dueAt });

beforeAll(() => i18next.init({ lng: 'en', resources: { en: { translation: client } } }));

test.each([
  ['Turn 5 · 2 days 14 hr left', own(62.9 * HOUR)],
  ['Turn 5 · Waiting for Ben · 1 hr 30 min left', standing(slow(1, 1.5 * HOUR))],
  ['Turn 5 · Waiting for Ben · time is up', standing(slow(1, -1))],
  ['Turn 5 · Waiting for Ben · paused', standing(slow(1, 9 * HOUR, { until: HOUR }))],
  ['Turn 5 · Waiting for Ben · 9 hr left', standing(slow(1, 9 * HOUR, { until: -1 }))],
  [
    'Turn 5 · Waiting for somebody with an event · 1 day left',
    standing(slow(null, 24 * HOUR), { awaited: [] }),
  ],
  ['Turn 5 · Waiting for Ben', standing({})],
  [
    'Turn 5 · Waiting for Ben · 4 min left',
    standing({ seats: [seats[0], { ...seats[1], standInAt: 299_000 }] }),
  ],
])('My games says: %s', (text, game) => {
  expect(sayStanding(i18next.t, game, 0).join(' · ')).toBe(text);
});

test('tables that wait for the player come first, the most pressing at the top', () => {
  const live = standing({}, { yourMove: true });
  const games = [
    own(HOUR),
    own(9 * HOUR),
    live,
    standing(slow(1, 1)),
    standing({ finished: true }),
  ];
  expect(games.toReversed().sort(byUrgency)).toEqual(games);
});
