import { findGameUi } from '../games';
import { lastSeats, rememberGame } from '../local/last-game';
import { storeInBrowser } from '../testing/storage';
import { lastTable, rememberTable } from './last-table';
import { defaultsOf } from './settings';

const [game, other] = ['pandemic', 'the-cure'].map(findGameUi);
const FIVE = [{ name: 'Ana' }, ...Array(4).fill({ bot: 'expert' })];

beforeEach(() => storeInBrowser());

test('a game keeps its last size, options and bots, but not how the roles were chosen', () => {
  const kept = { players: 5, epidemics: 7, brink: true, botLevel: 'expert', hints: false };
  rememberTable(game, { ...kept, randomRoles: false, awayMinutes: 60 });
  expect(lastTable(game)).toEqual({ ...defaultsOf(game), ...kept });
  expect(lastTable(other)).toBeNull();
});

test('a local game is remembered too', () => {
  rememberGame(game, FIVE, { brink: true });
  expect(lastTable(game)).toMatchObject({ players: 5, brink: true, botLevel: 'expert' });
  expect(lastSeats(game)).toEqual(FIVE);
});

test('five seats of another game shrink to what the last options allow', () => {
  rememberGame(other, FIVE, {});
  expect(lastSeats(game)).toEqual(FIVE.slice(0, 4));
});

test.each([null, 'text', { players: 9 }, { players: 5 }, { players: 2, edition: 1, strain: true }])(
  'stored as %j, there is no last table',
  (stored) => {
    storeInBrowser({ 'cordon.v1.lastTable.pandemic': stored });
    expect(lastTable(game)).toBeNull();
  },
);
