import { sql } from 'kysely';
import { freePort } from '../../stress/processes';
import { DEALT, playOn, startSite, until } from '../testing/site';

const END = { name: 'endActions' };

test('a database that is not there is one sentence, without its password', async () => {
  const port = await freePort();
  await expect(
    startSite({ databaseUrl: `postgres://me:sesame@127.0.0.1:${port}/db` }),
  ).rejects.toThrow(
    `Matches cannot be kept in the database at DATABASE_URL: connect ECONNREFUSED 127.0.0.1:${port}.`,
  );
});

test('the fullest log holds no credentials, names or chat', async () => {
  const site = await startSite({ logLevel: 'debug' });
  const { mover, matchID } = await site.pair();
  const { credentials } = mover.proof;
  await mover.ask(
    'chat',
    matchID,
    { id: 'x', sender: `${mover.seat}`, payload: 'psst' },
    credentials,
  );
  await mover.ask(credentials);
  await site.request(`/api/${credentials}?key=${credentials}`, mover.proof);
  const failure = Object.assign(new Error('no room'), { detail: credentials });
  jest.spyOn(site.store, 'setState').mockRejectedValueOnce(failure);
  await mover.move(END);

  expect(site.errors).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ route: '/games/:name/:id/join', status: 200 }),
      expect.objectContaining({ event: 'update', result: 'serverError' }),
      expect.objectContaining({ err: expect.objectContaining({ message: 'no room' }) }),
    ]),
  );
  for (const secret of [credentials, 'Player 0', 'psst']) {
    expect(JSON.stringify(site.errors)).not.toContain(secret);
  }
});

test('metrics count moves and sockets, name no match, and stay inside', async () => {
  const site = await startSite({ proxies: 1 });
  const { mover, other, matchID } = await site.pair();
  await mover.move(END);
  await other.ask(matchID);
  const text = await (await fetch(`${site.url}/metrics`)).text();
  expect(text).toContain('cordon_socket_message_seconds_count{event="update",result="ok"} 1');
  expect(text).toContain('cordon_sockets 2');
  expect(text).not.toContain(matchID);
  const outside = await site.request('/metrics', undefined, { 'x-forwarded-for': '203.0.113.9' });
  expect(outside.status).toBe(404);
});

test('/healthz fails with the database', async () => {
  const site = await startSite();
  expect(await site.request('/healthz')).toMatchObject({ status: 200, body: { status: 'ok' } });
  await sql`alter table matches rename to elsewhere`.execute(site.store.db);
  for (let asked = 0; asked < 2; asked++) expect((await site.request('/healthz')).status).toBe(503);
  expect(site.errors).toMatchObject([{ msg: 'The health check failed' }]);
});

test('a client is told to give up a silent line after 15 s, not boardgame.io’s 30', async () => {
  const { url } = await startSite();
  const handshake = await (await fetch(`${url}/socket.io/?EIO=4&transport=polling`)).text();
  expect(JSON.parse(handshake.slice(1))).toMatchObject({ pingInterval: 5000, pingTimeout: 10_000 });
});

test('a stop answers the move that is under way', async () => {
  const site = await startSite();
  const { mover } = await site.pair();
  const write = site.store.setState.bind(site.store);
  jest.spyOn(site.store, 'setState').mockImplementation(async (...args) => {
    void site.stop();
    await new Promise((resolve) => setTimeout(resolve, 50));
    return write(...args);
  });
  expect(await mover.move(END)).toEqual({ ok: true, stateID: 1 });
});

test('a full disk refuses the move and keeps the match, which goes on when there is room', async () => {
  const site = await startSite();
  const table = await site.open({ setupData: { ...DEALT, epidemics: 4 } });
  const players = [await table.sit('0'), await table.sit('1')];
  const mover = players[players[0].state.G.current];
  const limitPages = (pages) =>
    sql`pragma max_page_count = ${sql.lit(pages)}`.execute(site.store.db);
  // SQLite takes it for the size that the file has now.
  await limitPages(1);

  const road = { name: 'drive', to: 'chicago' };
  let made = 0;
  let answer;
  while ((answer = await mover.move(made % 2 ? { name: 'undo' } : road)).ok) made++;
  expect(answer.refusal.code).toBe('serverError');
  // By its text: the addon throws the Error class of whichever test file loaded it first.
  const message = expect.stringContaining('database or disk is full');
  expect(site.errors).toMatchObject([{ err: { message } }]);
  const visitor = await table.watch();
  for (const player of players) await player.flush();
  const { state: stored } = await site.store.fetch(table.matchID, { state: true });
  for (const { state } of [visitor, ...players]) expect(state._stateID).toBe(made);
  expect(stored._stateID).toBe(made);
  expect((await site.request('/healthz')).status).toBe(503);

  await limitPages(1e6);
  await playOn('pandemic', players);
  await until(() => visitor.state.G.result);
  jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 10_000);
  expect((await site.request('/healthz')).status).toBe(200);
});
