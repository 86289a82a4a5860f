// A browser's storage and its person, against a real server.
import { readFileSync } from 'node:fs';
import { browserAt } from '../../server/testing/browser';
import { startSite } from '../../server/testing/site';
import { storedOrders } from '../../ui/standing-orders';
import { request } from '../api';
import { storedAttempts } from '../daily/attempts';
import { countGame, storedStats } from '../stats/tallies';
import { rememberedName, rememberName } from '../stored-name';
import { rememberSeat, storedSeats } from '../stored-seats';
import { storeInBrowser } from '../testing/storage';
import { enter, fetchCode, lookUp, revoke, switchTo } from './actions';
import { storedPerson } from './stored-person';
import { syncPerson } from './sync';

jest.mock('../api', () => ({ request: jest.fn() }));
jest.mock('../games', () => ({ GAME_UIS: [{ name: 'pandemic' }, { name: 'the-cure' }] }));

const SAMPLE = JSON.parse(readFileSync('src/client/stats/testing/stored-v1.json', 'utf8'));

let site;
beforeEach(async () => {
  globalThis.navigator = {};
  site = await startSite();
});

/** Opens a new browser. Calling the result comes back to it. */
function newBrowser(values, cookies = browserAt(site)) {
  storeInBrowser(values);
  const { localStorage } = globalThis;
  function activate() {
    globalThis.localStorage = localStorage;
    request.mockImplementation(async (path, body) => {
      const answer = await cookies.request(`/api${path}`, body);
      if (answer.status !== 200) throw new Error(answer.body.message);
      return answer.body;
    });
  }
  activate();
  return Object.assign(activate, { cookies });
}

async function sitDown(name) {
  const table = await site.open();
  rememberName(name);
  rememberSeat({ matchID: table.matchID, ...(await table.join('0', name)) });
}

const win = (id) =>
  countGame({ id, game: 'pandemic', difficulty: '4', roles: ['medic'], won: true });
const open = async (code, merge) => enter(code, await lookUp(code), merge);

async function seen() {
  const { body } = await site.request('/api/seats', { seats: storedSeats.read() });
  return {
    name: rememberedName(),
    seats: body.seats.filter(({ playerID }) => playerID).length,
    games: storedStats.read().tallies.reduce((sum, { games }) => sum + games, 0),
  };
}
const people = () => site.store.db.selectFrom('people').select('id').execute();

test('storage of version 1 stays as it is, and the cookie alone brings it back', async () => {
  newBrowser({ 'cordon.v1.name': 'Visitor' });
  await syncPerson();
  expect(await people()).toEqual([]);

  const { cookies } = newBrowser(SAMPLE);
  await sitDown('Ana');
  const before = [storedStats.read(), storedAttempts.read(), storedSeats.read()];
  await syncPerson();
  expect([storedStats.read(), storedAttempts.read(), storedSeats.read()]).toEqual(before);

  newBrowser({}, cookies);
  await syncPerson();
  expect([storedStats.read(), storedAttempts.read()]).toEqual(before.slice(0, 2));
  expect(await seen()).toEqual({ name: 'Ana', seats: 1, games: 10 });
});

test('a second person on a device gets nothing of the first, who can come back, or merge', async () => {
  newBrowser();
  await sitDown('Bo');
  win('shared');
  const code = await fetchCode();

  newBrowser();
  await sitDown('Ana');
  ['shared', 'own'].forEach(win);
  storedOrders.write('never');
  await open(code);
  expect(await seen()).toEqual({ name: 'Bo', seats: 1, games: 1 });
  expect(storedOrders.read()).toBeNull();
  await switchTo((await syncPerson()).others[0].id);
  expect(await seen()).toEqual({ name: 'Ana', seats: 1, games: 2 });
  await open(code, true);
  expect(await seen()).toEqual({ name: 'Bo', seats: 2, games: 2 });
});

test('a browser that is shut out makes no new person, and a new code brings it back', async () => {
  const laptop = newBrowser();
  await sitDown('Ana');
  const code = await fetchCode();
  const phone = newBrowser({ 'cordon.v1.name': 'Typed once' });
  await open(code);

  laptop();
  await revoke();
  expect(await seen()).toEqual({ name: 'Ana', seats: 1, games: 0 });
  const renewed = await fetchCode();
  phone();
  win('meanwhile');
  await syncPerson();
  expect(storedPerson.read().isShutOut).toBe(true);
  expect((await seen()).seats).toBe(0);
  await open(renewed);
  expect(await seen()).toEqual({ name: 'Ana', seats: 1, games: 1 });
  expect(await people()).toHaveLength(1);
});
