import { request as httpRequest } from 'node:http';
import { GAMES } from '../../games';
import { LIMITS } from '../../protocol';
import { parseRecord, replay } from '../../records';
import { closeExpired } from '../clocks/expiry';
import { DEALT, onCleanup, playOn, startSite, until } from '../testing/site';

let site;
beforeEach(async () => (site = await startSite()));

const failure = (promise) => promise.catch((error) => `${error.message} ${error.details.code}`);
const listed = async (where) =>
  (await site.lobby.listMatches('pandemic', where)).matches.map((match) => match.matchID);

async function finished(options) {
  const table = await site.pair(options);
  await playOn(table.game, table.players);
  return table;
}

describe('the stock LobbyClient', () => {
  test('creates, joins, updates, reads and leaves', async () => {
    const { lobby } = site;
    expect(await lobby.listGames()).toEqual(GAMES.map(({ rules }) => rules.name));
    const { matchID } = await lobby.createMatch('pandemic', { numPlayers: 3 });
    const first = await lobby.joinMatch('pandemic', matchID, { playerName: 'A', data: { hat: 1 } });
    expect(first).toEqual({ playerID: '0', playerCredentials: expect.stringMatching(/^.{24}$/) });
    const last = await lobby.joinMatch('pandemic', matchID, { playerName: 'C', playerID: '2' });
    const proof = { playerID: '2', credentials: last.playerCredentials };
    await lobby.updatePlayer('pandemic', matchID, { ...proof, newName: 'D', data: [2] });
    await site.request(`/games/pandemic/${matchID}/rename`, { ...proof, newName: '<b>E</b>' });

    const match = {
      matchID,
      gameName: 'pandemic',
      unlisted: false,
      createdAt: expect.any(Number),
      updatedAt: expect.any(Number),
      players: [
        { id: 0, name: 'A', data: { hat: 1 } },
        { id: 1 },
        { id: 2, name: '<b>E</b>', data: [2] },
      ],
    };
    expect(await lobby.getMatch('pandemic', matchID)).toEqual(match);
    expect(await lobby.listMatches('pandemic')).toEqual({ matches: [match] });
    await lobby.leaveMatch('pandemic', matchID, proof);
    expect((await lobby.getMatch('pandemic', matchID)).players[2]).toEqual({ id: 2 });
  });

  test('filters the list, which never shows an unlisted match', async () => {
    const over = await finished();
    const { updatedAt } = await site.lobby.getMatch('pandemic', over.matchID);
    await until(() => Date.now() > updatedAt + 1);
    const running = await site.open();
    await site.open({ unlisted: true });
    expect(await listed()).toEqual([over.matchID, running.matchID]);
    expect(await listed({ isGameover: true })).toEqual([over.matchID]);
    expect(await listed({ isGameover: false })).toEqual([running.matchID]);
    expect(await listed({ updatedAfter: updatedAt })).toEqual([running.matchID]);
    expect(await listed({ updatedBefore: updatedAt + 1 })).toEqual([over.matchID]);
  });

  test('makes one next match however many ask at once, as private as the last', async () => {
    const { matchID, players } = await site.pair({ unlisted: true });
    const again = (body) => site.lobby.playAgain('pandemic', matchID, body);
    const tooMany = again({ ...players[0].proof, numPlayers: 50 });
    expect(await failure(tooMany)).toBe('HTTP status 400 badRequest');
    const [one, two] = await Promise.all(players.map(({ proof }) => again(proof)));
    expect(one).toEqual(two);
    const next = await site.lobby.getMatch('pandemic', one.nextMatchID);
    expect(next).toMatchObject({ unlisted: true, setupData: DEALT });
  });

  test.each([
    [2, { roles: ['medic', 'scientist'], bots: [] }],
    [3, { roles: ['medic', 'scientist', 'researcher'], starter: 2, bots: [2] }],
    [4, { starter: 2, bots: [2] }],
  ])('plays again with %i seats, and keeps what still fits', async (numPlayers, kept) => {
    const roles = ['medic', 'scientist', 'researcher'];
    const setupData = { edition: 1, roles, starter: 2, bots: [2] };
    const table = await site.open({ numPlayers: 3, setupData });
    const again = { ...(await table.join()), numPlayers };
    const { nextMatchID } = await site.lobby.playAgain('pandemic', table.matchID, again);
    const next = await site.lobby.getMatch('pandemic', nextMatchID);
    expect(next.players).toHaveLength(numPlayers);
    expect(next.setupData).toEqual({ edition: 1, ...kept });
  });

  test('finds a match under its own game alone', async () => {
    const { matchID } = await site.open();
    const refusal = 'HTTP status 404 noSuchTable';
    expect(await failure(site.lobby.getMatch('the-cure', matchID))).toBe(refusal);
    const join = site.lobby.joinMatch('the-cure', matchID, { playerName: 'A' });
    expect(await failure(join)).toBe(refusal);
  });
});

test.each(GAMES.map(({ rules }) => [rules.name, rules]))(
  'a table of %s keeps its options, and nothing else from setupData',
  async (game, rules) => {
    const options = rules.options.parse({});
    const table = await site.open({ game, setupData: { ...options, seed: 7 } });
    expect(await table.info()).toMatchObject({ game, options });
    expect((await site.lobby.getMatch(game, table.matchID)).setupData).toEqual(options);
  },
);

describe('races', () => {
  test('of four who join one seat, one gets it', async () => {
    const table = await site.open();
    const results = await Promise.all([1, 2, 3, 4].map(() => failure(table.join('0'))));
    expect(results.filter((result) => result === 'HTTP status 409 seatTaken')).toHaveLength(3);
  });

  test('joins and moves at once lose nothing, however slow the store', async () => {
    const table = await site.open({ numPlayers: 4, setupData: {} });
    const host = await table.sit('0');
    const read = site.store.metadata.bind(site.store);
    jest.spyOn(site.store, 'metadata').mockImplementation(async (id) => {
      const data = await read(id);
      return new Promise((resolve) => setTimeout(resolve, 10, data));
    });
    const choose = (role) => host.move({ name: 'chooseRole', role });
    await Promise.all([
      table.join(),
      choose('medic'),
      table.join(),
      choose('random'),
      table.join(),
    ]);
    expect((await table.info()).seats.filter((seat) => seat.name)).toHaveLength(4);
    expect(host.state._stateID).toBe(2);
    expect(await failure(table.join())).toBe('HTTP status 409 tableFull');
  });

  test('an upload that never ends holds up nobody', async () => {
    const table = await site.open();
    const slow = httpRequest(`${site.url}/games/pandemic/${table.matchID}/join`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', 'content-length': 99 },
    }).on('error', () => {});
    onCleanup(() => slow.destroy());
    await new Promise((resolve) => slow.write('{', resolve));
    expect(await table.join()).toMatchObject({ playerID: '0' });
  });
});

test('bad requests get a status and a cause, and change nothing', async () => {
  const table = await site.open();
  const proof = await table.join('0');
  const before = await table.info();
  const at = (route) => `/games/pandemic/${table.matchID}/${route}`;
  const bots = `/api/tables/${table.matchID}/bots`;
  const create = '/games/pandemic/create';
  const deep = `{"playerName":"A","data":${'['.repeat(7000)}${']'.repeat(7000)}}`;
  const cases = [
    ['/games/chess/create', {}, 404, /no such game/],
    [create, { numPlayers: 5 }, 400, /numPlayers/],
    [create, { numPlayers: 'many' }, 400, /numPlayers/],
    [create, { setupData: 'hard' }, 400, /setupData/],
    [create, { setupData: { epidemics: 9 } }, 400, /epidemics/],
    [create, { setupData: { bots: [2] } }, 400, /bots/],
    [create, { setupData: { botLevel: 'oracle' } }, 400, /botLevel/],
    [create, '{"numPlayers":', 400, /JSON/],
    [create, { padding: 'x'.repeat(LIMITS.body) }, 413, /bytes/],
    [at('join'), {}, 403, /playerName/],
    [at('join'), { playerName: { first: 'A' } }, 400, /playerName/],
    [at('join'), { playerName: ' \u200b' }, 400, /playerName/],
    [at('join'), { playerName: 'A\u0007B' }, 400, /control/],
    [at('join'), { playerName: 'x'.repeat(LIMITS.name + 1) }, 400, /playerName/],
    [at('join'), { playerName: 'A', data: 'x'.repeat(LIMITS.playerData + 1) }, 400, /longer/],
    [at('join'), deep, 400, /nested/],
    [at('join'), { playerName: 'A', playerID: '__proto__' }, 404, /seat/],
    [at('join'), { playerName: 'A', playerID: '2' }, 404, /seat/],
    [at('leave'), {}, 403, /playerID/],
    [at('leave'), { playerID: '0', credentials: 'guess' }, 403, /credentials/],
    [at('leave'), { playerID: '1' }, 403, /credentials/],
    [at('update'), proof, 403, /newName or data/],
    [at('update'), { playerID: '0', newName: 'B' }, 403, /credentials/],
    [at('playAgain'), { playerID: '0' }, 403, /credentials/],
    [bots, { playerID: '0', seat: 1, level: 'quick' }, 403, /credentials/],
    [bots, { ...proof, seat: 0, level: null }, 409, /has that seat/],
    [bots, { ...proof, seat: 1, level: 'oracle' }, 400, /level/],
    [`/api/tables/${table.matchID}/rematch`, proof, 409, /end/],
    [`/api/tables/${table.matchID}/record`, undefined, 409, /end/],
    ['/api/tables/%00', undefined, 404, /no such table/],
    ['/api/tables?limit=51', undefined, 400, /limit/],
    ['/api/tables?after=x', undefined, 400, /after/],
    ['/api/nothing', undefined, 404, /Nothing/],
  ];
  for (const [path, body, status, cause] of cases) {
    const message = expect.stringMatching(cause);
    const answer = { path, ...(await site.request(path, body)) };
    expect(answer).toMatchObject({ path, status, body: { code: expect.any(String), message } });
  }
  expect(await table.info()).toEqual(before);
  expect(await site.store.listMatches()).toEqual([table.matchID]);
  expect(await table.join()).toMatchObject({ playerID: '1' });
  expect(site.errors).toEqual([]);
});

test('open tables come in pages, newest first', async () => {
  const open = [];
  for (let count = 0; count < 5; count++) {
    const table = await site.open();
    await table.join();
    open.push(await table.info());
  }
  await site.open();
  await site.pair();
  await (await site.open({ unlisted: true })).join();

  const pages = [];
  for (let after = ''; after !== null; after = pages.at(-1).next) {
    pages.push((await site.request(`/api/tables?game=pandemic&limit=2&after=${after}`)).body);
  }
  open.sort((a, b) => b.createdAt - a.createdAt || (a.matchID < b.matchID ? 1 : -1));
  expect(pages.map((page) => page.tables)).toEqual([open.slice(0, 2), open.slice(2, 4), [open[4]]]);
  expect((await site.request('/api/tables?game=the-cure')).body.tables).toEqual([]);
});

test('seats and connections are pushed as they change', async () => {
  const table = await site.open({ numPlayers: 3, setupData: {} });
  const host = await table.sit('0');
  const seats = async () => (await host.flush(), host.all('table').at(-1).seats);

  const proof = await table.join('1', 'Guest');
  expect((await seats())[1]).toMatchObject({ name: 'Guest', bot: null, connected: false });
  expect(host.all('matchData').at(-1)[1]).toEqual({ id: 1, name: 'Guest' });
  await table.post('bots', { ...proof, seat: 2, level: 'quick' });
  expect((await seats())[2]).toMatchObject({ bot: 'quick', connected: true });
  await table.post('bots', { ...host.proof, seat: 2, level: null });
  expect((await seats())[2]).toEqual({ name: null, bot: null, connected: false });

  const tabs = [await table.watch(proof), await table.watch(proof)];
  tabs[0].socket.close();
  await tabs[1].flush();
  expect((await seats())[1].connected).toBe(true);
  tabs[1].socket.close();
  await until(async () => !(await seats())[1].connected);
});

test('a rematch seats everyone who asks in one new match, with the same bots', async () => {
  const setupData = { epidemics: 6, randomRoles: true, hints: false };
  const table = await site.open({ numPlayers: 3, setupData, unlisted: true });
  const players = [await table.sit('0'), await table.sit('2')];
  await table.post('bots', { ...players[0].proof, seat: 1, level: 'quick' });
  await playOn('pandemic', players);

  const ask = async ({ proof }) => (await table.post('rematch', proof)).body;
  const [one, two] = await Promise.all(players.map(ask));
  expect([one.playerID, two.playerID, two.matchID]).toEqual(['0', '2', one.matchID]);
  expect(await ask(players[0])).toEqual(one);
  await players[1].flush();
  expect(players[1].all('table').at(-1)).toMatchObject({
    finished: true,
    nextMatchID: one.matchID,
  });
  expect((await site.request(`/api/tables/${one.matchID}`)).body).toMatchObject({
    seats: [{ name: 'Player 0' }, { bot: 'quick' }, { name: 'Player 2' }],
    options: { epidemics: 6 },
    setupData,
    started: true,
    unlisted: true,
  });

  for (const seat of [one, two]) await site.lobby.leaveMatch('pandemic', one.matchID, seat);
  expect((await ask(players[0])).matchID).not.toBe(one.matchID);
});

test('a finished match gives a record that replays to its end, after everyone has left', async () => {
  const { matchID, players } = await finished();
  for (const { proof } of players) await site.lobby.leaveMatch('pandemic', matchID, proof);
  const { body } = await site.request(`/api/tables/${matchID}/record`);
  const { match } = replay(parseRecord(body));
  const { result, cubes, outbreaks } = players[0].state.G;
  expect(match.G).toMatchObject({ result, cubes, outbreaks });
});

test('bots do not keep a match alive behind its last person', async () => {
  const table = await site.open({ setupData: { ...DEALT, bots: [1] } });
  const spectator = await table.watch();
  await site.lobby.leaveMatch('pandemic', table.matchID, await table.join());
  await spectator.flush();
  expect(spectator.all('refused')).toMatchObject([{ code: 'noSuchTable' }]);
  expect(await site.store.fetch(table.matchID, { state: true, log: true })).toEqual({ log: [] });
});

test('a table that nobody joined expires in a day, and any other in thirty', async () => {
  const [empty, joined] = [await site.open(), await site.open()];
  await joined.join();
  const keptAfter = async (days) => {
    await closeExpired(site.matches, Date.now() + days * 86_400_000);
    return (await site.store.listMatches()).sort();
  };
  expect(await keptAfter(0.9)).toEqual([empty.matchID, joined.matchID].sort());
  expect(await keptAfter(1.1)).toEqual([joined.matchID]);
  expect(await keptAfter(29.9)).toEqual([joined.matchID]);
  expect(await keptAfter(30.1)).toEqual([]);
});
