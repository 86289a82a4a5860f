import { TIMES } from '../../protocol';
import { stopClock } from '../testing/clock';
import { describeOnPostgres, newDatabase } from '../testing/postgres';
import { DEALT, idleMove, playOn, startSite, until } from '../testing/site';
import { atWindow } from '../testing/window';
import { closeExpired } from './expiry';

const DAY = 86_400_000;
const SLOW = { ...DEALT, slow: true };

let site, wait;
beforeEach(async () => {
  site = await startSite();
  wait = stopClock();
});
afterEach(() => expect(site.errors).toEqual([]));

const awaited = async (table) => (await table.info()).slow.awaited;
const stateOf = async ({ matchID }, { store } = site) =>
  (await store.fetch(matchID, { state: true })).state.G;
const standIn = async (table, { proof }, seat) =>
  (await table.post('bots', { ...proof, seat, level: 'quick' })).status;
const setOrders = (table, { proof }, orders) =>
  table.post('settings', { ...proof, settings: { orders } });

async function standing({ matchID }, { proof }) {
  return (await site.request('/api/seats', { seats: [{ matchID, ...proof }] })).body.seats[0];
}

async function goAway(table, ...people) {
  for (const { socket } of people) socket.close();
  await until(async () => {
    const { seats } = await table.info();
    return people.every(({ seat }) => !seats[seat].connected);
  });
}

/** Timers keep real time, so a look at one's games is what makes the server consult the clock. */
async function settle(table, person) {
  await standing(table, person);
  await new Promise((resolve) => setTimeout(resolve, 5));
  await site.matches.cluster.lock(table.matchID, async () => {});
}

test.each(['pandemic', 'the-cure'])('`slow` alone gives %s three days a move', async (game) => {
  const table = await site.open({ game, setupData: { slow: true } });
  const first = await table.join('0');
  expect(await table.info()).toMatchObject({ awayMinutes: 4320, slow: { awaited: [] } });
  wait(DAY);
  await table.join('1');
  const dueAt = Date.now() + 3 * DAY;
  expect((await table.info()).slow).toEqual({
    turn: null,
    awaited: [0, 1].map((seat) => ({ seat, dueAt })),
  });
  wait(DAY);
  await (await table.watch(first)).move({ name: 'chooseRole', role: 'random' });
  expect(await awaited(table)).toEqual([{ seat: 1, dueAt }]);
});

test('the clock runs only while the game waits for a person', async () => {
  const table = await site.pair({ setupData: SLOW });
  const { mover, other } = table;
  await goAway(table, mover, other);
  wait(3 * DAY - 1);
  expect(await standIn(table, other, mover.seat)).toBe(409);
  wait(5 * DAY);
  expect(await standIn(table, mover, other.seat)).toBe(409);

  await setOrders(table, other, 'never');
  const back = await table.watch(mover.proof);
  await playOn('pandemic', [back], ({ turn }) => turn === 2);
  const dueAt = Date.now() + 3 * DAY;
  await back.flush();
  expect(back.all('table').at(-1).slow).toEqual({
    turn: 2,
    awaited: [{ seat: other.seat, dueAt }],
  });
  expect(await standing(table, other)).toMatchObject({ yourMove: true, dueAt });
  expect(await standIn(table, mover, other.seat)).toBe(409);
});

test('neither a visit nor talk winds it back, and a move ends a stand-in', async () => {
  const table = await site.pair({ setupData: { ...SLOW, awayMinutes: 1440 } });
  const { mover, other } = table;
  await goAway(table, mover, other);
  wait(DAY);
  const back = await table.watch(mover.proof);
  await back.move({ name: 'trust', trusting: true });
  expect(await awaited(table)).toEqual([{ seat: mover.seat, dueAt: Date.now() }]);
  expect(await standIn(table, other, mover.seat)).toBe(200);
  await until(async () => (await awaited(table)).some(({ seat }) => seat === other.seat));
  await back.flush();
  await back.move({ name: 'trust', trusting: false });
  expect((await table.info()).seats[mover.seat].bot).toBeNull();
});

describe('a pause', () => {
  let table, pause;
  beforeEach(async () => {
    table = await site.pair({ setupData: SLOW });
    pause = (days) => table.post('pause', { ...table.mover.proof, days });
    await goAway(table, ...table.players);
  });
  const timeLeft = async () => (await awaited(table))[0].dueAt - Date.now();

  test('stops the clock, and ends by itself', async () => {
    wait(DAY);
    const { slow } = (await pause(10)).body;
    expect(slow.pause).toEqual({ by: `Player ${table.mover.seat}`, until: Date.now() + 10 * DAY });
    expect(slow.awaited[0].dueAt).toBe(Date.now() + 12 * DAY);
    wait(10 * DAY);
    expect((await table.info()).slow.pause).toBeUndefined();
    expect(await timeLeft()).toBe(2 * DAY);
  });

  test('can be ended by anybody, and a move in it gives the limit from its end', async () => {
    await pause(30);
    wait(DAY);
    await (await table.watch(table.mover.proof)).move({ name: 'drive', to: 'miami' });
    expect(await timeLeft()).toBe(32 * DAY);
    await table.post('resume', table.other.proof);
    expect(await timeLeft()).toBe(3 * DAY);
  });

  test('holds off a stand-in, but gives no time back', async () => {
    wait(20 * DAY);
    await pause(1);
    expect(await standIn(table, table.other, table.mover.seat)).toBe(409);
    await table.post('resume', table.other.proof);
    expect(await standIn(table, table.other, table.mover.seat)).toBe(200);
  });

  test('is refused past its limit, to strangers and at other tables', async () => {
    expect((await pause(31)).status).toBe(400);
    const stranger = { playerID: '0', credentials: 'guess', days: 1 };
    expect((await table.post('pause', stranger)).status).toBe(403);
    const fast = await site.open();
    const { body } = await fast.post('pause', { ...(await fast.join('0')), days: 1 });
    expect(body.code).toBe('notSlow');
  });

  test('leaves the table listed and stored', async () => {
    await pause(30);
    wait(33 * DAY);
    await closeExpired(site.matches);
    expect((await site.request('/api/tables?status=playing')).body.tables).toHaveLength(1);
    await closeExpired(site.matches, Date.now() + 90 * DAY);
    expect((await table.info()).code).toBe('noSuchTable');
  });
});

describe('the absent holder of an event', () => {
  test('is waited for, past the limit too, until their orders say otherwise', async () => {
    const table = await atWindow(site, { slow: true });
    await goAway(table, table.holder, table.other);
    wait(10 * DAY);
    await settle(table, table.other);
    expect(await stateOf(table)).toMatchObject({ step: 'infect', infectionsDone: 0 });
    expect(await table.seat()).not.toHaveProperty('passAt');
    expect((await setOrders(table, table.holder, 'sometimes')).status).toBe(400);
    await setOrders(table, table.holder, 'epidemic');
    await until(async () => (await stateOf(table)).step === 'actions');
  });

  test('is never named for an untold one, even when skipped', async () => {
    const table = await atWindow(site, { slow: true, openHands: false });
    const { holder, other } = table;
    await goAway(table, holder, other);
    const dueAt = Date.now() + 3 * DAY;
    const { slow, seats } = await table.info();
    expect(slow.awaited).toEqual([{ seat: null, dueAt }]);
    expect({ ...seats[0], name: '' }).toEqual({ ...seats[1], name: '' });
    expect((await standing(table, holder)).dueAt).toBe(dueAt);
    expect(await standing(table, other)).not.toHaveProperty('dueAt');

    wait(3 * DAY - 1);
    expect((await table.post('skip', other.proof)).body.code).toBe('notAway');
    wait(1);
    expect(await standIn(table, other, holder.seat)).toBe(409);
    expect((await table.post('skip', other.proof)).body.seats).toEqual(seats);
    await until(async () => (await stateOf(table)).step === 'actions');
  });
});

test('a bot waits for consent only from somebody who is there, and not for long', async () => {
  await site.stop();
  const ask = { name: 'drive', pawn: 0, to: 'miami' };
  const think = async ({ game, view, seat }) => [
    view.step === 'actions' && view.declined.length === 0 ? ask : idleMove(game, view, seat),
  ];
  site = await startSite({ think });
  const setupData = { ...SLOW, roles: ['medic', 'dispatcher'], bots: [1], edition: 1, starter: 1 };
  const away = await site.open({ setupData });
  await setOrders(away, { proof: await away.join('0') }, 'never');
  await until(async () => (await stateOf(away)).turn === 2);

  // The bot is seated last, so that the person is connected when it asks.
  const table = await site.open({ setupData: { ...setupData, bots: [] } });
  const person = await table.sit('0');
  await standIn(table, person, 1);
  await until(() => person.state.G.step === 'consent');
  await settle(table, person);
  expect((await stateOf(table)).step).toBe('consent');
  wait(TIMES.windowSilence);
  await settle(table, person);
  await until(async () => (await stateOf(table)).step !== 'consent');
});

test('the end of the game ends a pause, and a rematch is slow too', async () => {
  const table = await site.pair({ setupData: { ...SLOW, awayMinutes: 60 } });
  const pause = () => table.post('pause', { ...table.mover.proof, days: 1 });
  await pause();
  await playOn('pandemic', table.players);
  expect((await pause()).body.code).toBe('notSlow');
  expect((await table.info()).slow).toEqual({ turn: expect.any(Number), awaited: [] });
  const next = site.table((await table.post('rematch', table.mover.proof)).body);
  expect(await next.info()).toMatchObject({ awayMinutes: 60, slow: { awaited: [] } });
});

/** `start` gives a server on the same data each time. */
async function restartsWithNobodyThere(start) {
  const first = await start({ think: () => new Promise(() => {}) });
  const setupData = { ...SLOW, edition: 1, bots: [1], starter: 1 };
  const table = await first.open({ setupData });
  await setOrders(table, { proof: await table.join('0') }, 'never');
  await first.stop();

  wait(DAY);
  const dueAt = Date.now() + 3 * DAY;
  const second = await start();
  await until(async () => (await awaited(second.table(table))).length > 0);
  await second.stop();
  wait(DAY);
  const { slow } = await (await start()).table(table).info();
  expect(slow).toEqual({ turn: 2, awaited: [{ seat: 0, dueAt }] });
}

test('bots play on and clocks hold after a restart', async () => {
  await site.stop();
  await restartsWithNobodyThere((options) => startSite({ dataDir: site.dataDir, ...options }));
});

describeOnPostgres('on PostgreSQL', () => {
  test('bots play on and clocks hold on another server', async () => {
    const databaseUrl = await newDatabase();
    await restartsWithNobodyThere((options) => startSite({ databaseUrl, ...options }));
  });
});
