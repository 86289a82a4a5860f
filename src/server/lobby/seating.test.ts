import { DEALT, playOn, startSite, until } from '../testing/site';

let site;
beforeEach(async () => (site = await startSite()));

const standing = async ({ matchID }, { credentials }) =>
  (await site.request('/api/seats', { seats: [{ matchID, credentials }] })).body.seats[0];
const leave = ({ game, matchID }, proof) => site.lobby.leaveMatch(game, matchID, proof);
const names = async (table) => (await table.info()).seats.map(({ name }) => name);

test('somebody who leaves the waiting room gives their role back', async () => {
  const table = await site.open({ numPlayers: 3, setupData: {} });
  const [stayer, leaver] = [await table.sit('0'), await table.sit('1')];
  await leaver.move({ name: 'chooseRole', role: 'medic' });
  await leave(table, leaver.proof);
  await stayer.flush();
  expect(await stayer.move({ name: 'chooseRole', role: 'medic' })).toMatchObject({ ok: true });
});

test('a bot that is taken out leaves the choice of a role to whoever comes', async () => {
  const table = await site.open({ setupData: { bots: [1] } });
  const host = await table.sit('0');
  await until(() => host.state.G.picks[1]);
  await table.post('bots', { ...host.proof, seat: 1, level: null });
  await host.flush();
  expect(host.state.G.picks).toEqual([null, null]);
});

test('an empty seat names whoever left it in mid-game', async () => {
  const table = await site.pair();
  await leave(table, table.players[1].proof);
  expect((await table.info()).seats[1]).toMatchObject({ name: null, leftBy: 'Player 1' });
});

describe('the host', () => {
  test('is whoever has been seated longest', async () => {
    const table = await site.open({ numPlayers: 4, setupData: {} });
    const [first, second] = [await table.join('2'), await table.join('3'), await table.join('0')];
    expect((await table.info()).host).toBe(2);
    const answer = await table.post('remove', { ...second, seat: 0 });
    expect(answer).toMatchObject({ status: 403, body: { code: 'notHost' } });
    await leave(table, first);
    expect((await table.info()).host).toBe(3);
  });

  test('moves seats, and credentials, roles and the first turn go along', async () => {
    const setupData = { edition: 1, bots: [2], botLevel: 'quick' };
    const table = await site.open({ numPlayers: 3, setupData });
    const [host, guest, subscriber] = [
      await table.sit('0'),
      await table.sit('1'),
      await table.watch(),
    ];
    await guest.move({ name: 'chooseRole', role: 'medic' });
    await guest.move({ name: 'chooseStarter', seat: 1 });
    await until(() => subscriber.state.G.picks.join() === ',medic,random');

    await table.post('move', { ...host.proof, seat: 1, to: 2 });
    const { body } = await table.post('move', { ...host.proof, seat: 0, to: 1 });
    expect(body).toMatchObject({
      host: 1,
      seats: [{ bot: 'quick' }, { name: 'Player 0' }, { name: 'Player 1' }],
    });
    await Promise.all([subscriber.flush(), guest.flush()]);
    expect(subscriber.state.G).toMatchObject({ picks: ['random', null, 'medic'], starter: 2 });
    expect(guest.all('refused')).toMatchObject([{ code: 'badCredentials' }]);
    expect(await standing(table, guest.proof)).toMatchObject({ playerID: '2' });

    const moved = [host, guest].map(({ proof }, index) => ({ ...proof, playerID: `${index + 1}` }));
    const players = [await table.watch(moved[0]), await table.watch(moved[1])];
    await players[0].move({ name: 'chooseRole', role: 'scientist' });
    expect(players[0].state.G.players).toMatchObject([
      {},
      { role: 'scientist' },
      { role: 'medic' },
    ]);
    const late = await table.post('move', { ...moved[0], seat: 0, to: 1 });
    expect(late.body.code).toBe('alreadyStarted');
    await playOn('pandemic', players);
    expect((await site.request(`/api/tables/${table.matchID}/record`)).status).toBe(200);
  });

  test('removes a player, whose role is free again and who cannot take the seat back', async () => {
    const table = await site.open({ setupData: {} });
    const [host, guest] = [await table.sit('0'), await table.sit('1')];
    await guest.move({ name: 'chooseRole', role: 'medic' });
    expect((await table.post('remove', { ...host.proof, seat: 0 })).status).toBe(400);
    await table.post('remove', { ...host.proof, seat: 1 });
    await host.flush();
    expect(host.state.G.picks).toEqual([null, null]);
    expect(await names(table)).toEqual(['Player 0', null]);
    expect((await table.post('return', guest.proof)).status).toBe(403);
  });
});

test('somebody who left gets the seat back from a bot, but not from a person', async () => {
  const table = await site.pair();
  const { mover, other } = table;
  await leave(table, other.proof);
  await table.post('bots', { ...mover.proof, seat: other.seat, level: 'quick' });
  expect(await standing(table, other.proof)).toMatchObject({ playerID: null, mayReturn: true });
  const stock = await site.lobby.getMatch('pandemic', table.matchID);
  expect(JSON.stringify([stock, await table.info()])).not.toContain(other.proof.credentials);

  expect((await table.post('return', other.proof)).body).toEqual(other.proof);
  expect(await names(table)).toEqual(['Player 0', 'Player 1']);
  await leave(table, other.proof);
  await table.join(undefined, 'Newcomer');
  expect((await table.post('return', other.proof)).status).toBe(403);
});

test('credentials alone tell how each of a person’s matches stands', async () => {
  const [running, over] = [await site.pair(), await site.pair()];
  await playOn('pandemic', over.players);
  const seats = [
    [running, running.mover.proof],
    [running, running.other.proof],
    [over, over.mover.proof],
    [running, { credentials: 'guess' }],
    [{ matchID: '0'.repeat(16) }, running.mover.proof],
  ].map(([{ matchID }, { credentials }]) => ({ matchID, credentials }));
  expect((await site.request('/api/seats', { seats })).body.seats).toMatchObject([
    { playerID: running.mover.proof.playerID, yourMove: true, table: { finished: false } },
    { playerID: running.other.proof.playerID, yourMove: false },
    { yourMove: false, role: expect.any(String), table: { outcome: { won: false } } },
    { playerID: null, mayReturn: false },
    { table: null },
  ]);
});

test('a rematch keeps each seat for its last holder, even one with a stock client', async () => {
  const table = await site.pair();
  await playOn('pandemic', table.players);
  const [first, second] = table.players;
  const { matchID } = (await table.post('rematch', first.proof)).body;
  const next = (await site.request(`/api/tables/${matchID}`)).body;
  expect(next.seats[1]).toMatchObject({ name: null, keptFor: 'Player 1' });
  expect((await site.request('/api/tables')).body.tables).toEqual([]);
  const join = () => site.request(`/games/pandemic/${matchID}/join`, { playerName: 'A' });
  expect((await join()).body.code).toBe('seatKept');
  await site.lobby.playAgain('pandemic', table.matchID, second.proof);
  expect((await join()).body.playerID).toBe('1');
});

describe('a seat that a rematch keeps', () => {
  let next, host, invited;
  beforeEach(async () => {
    const table = await site.pair();
    await playOn('pandemic', table.players);
    [host, invited] = table.players.map(({ proof }) => proof);
    next = site.table((await table.post('rematch', host)).body);
  });

  test('is still there after a "Not now", which the table is told', async () => {
    const subscriber = await next.watch(host);
    expect((await next.post('decline', host)).body.code).toBe('badCredentials');
    await next.post('decline', invited);
    await subscriber.flush();
    const kept = { keptFor: 'Player 1', hasDeclined: true };
    expect(subscriber.all('table').at(-1).seats[1]).toMatchObject(kept);
    expect(await standing(next, invited)).toMatchObject({ mayReturn: true, isInvited: true });

    expect((await next.post('return', invited)).body).toEqual(invited);
    const { started, seats } = await next.info();
    expect([started, seats[1].name, seats[1].hasDeclined]).toEqual([true, 'Player 1', undefined]);
  });

  test('is freed by the host, which keeps nobody out', async () => {
    const { body } = await next.post('remove', { ...host, seat: 1 });
    expect([body.seats[1].keptFor, body.removed]).toEqual([undefined, []]);
    expect(await standing(next, invited)).toMatchObject({ playerID: null, mayReturn: false });
    expect(await next.join(undefined, 'Player 1')).toMatchObject({ playerID: '1' });
  });
});

describe('finding a table', () => {
  test('its code works however it is typed, even for a private table', async () => {
    const table = await site.open({ unlisted: true });
    const { code } = await table.info();
    const find = (typed) => site.request(`/api/codes/${encodeURIComponent(typed)}`);
    const sloppy = code.toLowerCase().replace('-', ' ').replaceAll('0', 'o').replaceAll('1', 'l');
    expect((await find(sloppy)).body.matchID).toBe(table.matchID);
    expect(await find('0000-0000')).toMatchObject({ status: 404, body: { code: 'noSuchCode' } });
  });

  test('the list is filtered by size, difficulty and progress, a page at a time', async () => {
    async function open(numPlayers, epidemics) {
      const table = await site.open({ numPlayers, setupData: { epidemics } });
      await table.join();
      return table.matchID;
    }
    const ids = [await open(3, 5), await open(2, 5), await open(3, 4), await open(3, 5)];
    const playing = await site.pair();
    await site.pair({ unlisted: true, setupData: DEALT });
    async function list(query, after = '') {
      const { tables, next } = (await site.request(`/api/tables?${query}&after=${after}`)).body;
      return [...tables.map(({ matchID }) => matchID), ...(next ? await list(query, next) : [])];
    }
    expect(await list('players=3&difficulty=5&limit=1')).toEqual([ids[3], ids[0]]);
    expect(await list('players=2')).toEqual([ids[1]]);
    expect(await list('status=playing')).toEqual([playing.matchID]);
  });

  test('a server on loopback alone has no address for other devices', async () => {
    expect((await site.request('/api/site')).body).toEqual({ lan: [] });
  });
});
