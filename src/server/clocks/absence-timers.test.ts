import { TIMES } from '../../protocol';
import { stopClock } from '../testing/clock';
import { DEALT, startSite, until } from '../testing/site';
import { atWindow } from '../testing/window';

let site, wait;
beforeEach(async () => {
  site = await startSite();
  wait = stopClock();
});

/** Timers keep real time, so a look at one's games is what makes the server consult the clock. */
async function after(milliseconds, { matchID }, { proof, flush, socket }) {
  // Sockets would take the leap for a missed heartbeat, and hang up.
  jest.spyOn(Object.getPrototypeOf(socket.io.engine), '_hasPingExpired').mockReturnValue(false);
  wait(milliseconds);
  await site.request('/api/seats', { seats: [{ matchID, ...proof }] });
  await new Promise((resolve) => setTimeout(resolve, 5));
  await site.matches.cluster.lock(matchID, async () => {});
  await flush();
}

test('the server passes for a holder who has gone, at the stated time', async () => {
  const table = await atWindow(site);
  table.holder.socket.close();
  expect(await until(async () => (await table.seat()).passAt)).toBe(Date.now() + TIMES.pass);
  await after(TIMES.pass - 1, table, table.other);
  expect(table.other.state.G.step).toBe('infect');
  await after(1, table, table.other);
  await until(() => table.other.state.G.step === 'actions');
  expect(table.other.state.G.players[0].hand).toContain('one-quiet-night');
  expect(site.errors).toEqual([]);
});

test('it passes at once for a seat that was given up', async () => {
  const table = await atWindow(site);
  await site.lobby.leaveMatch('pandemic', table.matchID, table.holder.proof);
  await until(() => table.other.state.G.step === 'actions');
  expect(site.errors).toEqual([]);
});

test('a silent holder is warned first, and a word from them stops the clock', async () => {
  const table = await atWindow(site);
  await after(TIMES.windowSilence, table, table.other);
  expect(await table.seat()).toMatchObject({ connected: true, passAt: Date.now() + TIMES.pass });
  await table.post('return', table.holder.proof);
  await after(TIMES.pass, table, table.other);
  expect(table.other.state.G.step).toBe('infect');
  await after(TIMES.windowSilence, table, table.other);
  await until(() => table.other.state.G.step === 'actions');
});

test('the holder of an untold event is warned in private', async () => {
  const table = await atWindow(site, { openHands: false });
  const before = await table.info();
  await after(TIMES.windowSilence, table, table.other);
  await until(() => table.holder.all('seat').at(-1).passAt === Date.now() + TIMES.pass);
  expect(await table.info()).toEqual(before);
  expect(table.other.all('seat').at(-1)).toEqual({ settings: {} });
  await after(TIMES.pass, table, table.other);
  await until(() => table.other.state.G.step === 'actions');
  expect(await table.info()).toEqual(before);
});

test('somebody who plays with bots alone may take for ever', async () => {
  const table = await atWindow(site, { alone: true });
  table.holder.socket.close();
  await until(async () => (await table.seat()).passAt);
  await after(86_400_000, table, { ...table.other, proof: table.holder.proof });
  expect(table.other.state.G.step).toBe('infect');
});

describe('with an away limit of a day', () => {
  const DAY = 86_400_000;
  let table;
  beforeEach(async () => (table = await site.pair({ setupData: { ...DEALT, awayMinutes: 1440 } })));
  const seat = async () => (await table.info()).seats[table.mover.seat];
  const standIn = async () =>
    (await table.post('bots', { ...table.other.proof, seat: table.mover.seat, level: 'quick' }))
      .status;

  test('a bot may stand in after a day and no sooner', async () => {
    table.mover.socket.close();
    await until(async () => (await seat()).standInAt);
    wait(DAY - 1);
    expect(await standIn()).toBe(409);
    wait(1);
    expect(await standIn()).toBe(200);
  });

  test('an open tab that sits on its move counts as away, until it moves', async () => {
    await after(DAY - 1, table, table.other);
    expect(await seat()).not.toHaveProperty('standInAt');
    await after(1, table, table.other);
    expect(await seat()).toMatchObject({ connected: true, standInAt: Date.now() });
    await table.mover.move({ name: 'drive', to: 'miami' });
    expect(await standIn()).toBe(409);
  });

  test('somebody who comes back late has the whole limit again', async () => {
    table.mover.socket.close();
    await until(async () => (await seat()).standInAt);
    await after(2 * DAY, table, table.other);
    await table.watch(table.mover.proof);
    await after(DAY - 1, table, table.other);
    expect(await standIn()).toBe(409);
  });
});
