import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { setTimeout } from 'node:timers/promises';
import { Client } from 'boardgame.io/client';
import { SocketIO } from 'boardgame.io/multiplayer';
import { sql } from 'kysely';
import pg from 'pg';
import { pandemicGame } from '../../games/pandemic/game';
import { describeOnPostgres, newDatabase, runSql } from '../testing/postgres';
import { DEALT, idleMove, onCleanup, playOn, startSite, until } from '../testing/site';
import { atWindow } from '../testing/window';
import { lockNumber } from './database';

const END = { name: 'endActions' };

/** Sends each request to the next site in turn. It carries no WebSockets. */
async function roundRobin(sites) {
  let turn = 0;
  const proxy = createServer((incoming, outgoing) => {
    const { method, headers, url } = incoming;
    const onward = request(sites[turn++ % sites.length].url + url, { method, headers }, (answer) =>
      answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers)),
    );
    incoming.pipe(onward).on('error', () => outgoing.destroy());
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onCleanup(() => proxy.close().closeAllConnections());
  return `http://127.0.0.1:${proxy.address().port}`;
}

describeOnPostgres('two servers on PostgreSQL', () => {
  let databaseUrl, name, a, b;

  /** Both start at once on an empty database, so every test tries a race to migrate it. */
  async function start(options = () => ({})) {
    databaseUrl = await newDatabase();
    name = new URL(databaseUrl).pathname.slice(1);
    [a, b] = await Promise.all([0, 1].map((n) => startSite({ databaseUrl, ...options(n) })));
  }

  /** A match with a person on each server. */
  async function pairAcross() {
    const table = await a.open();
    const players = [await table.sit('0'), await b.table(table).sit('1')];
    await until(() => players[0].all('table').at(-1).seats[1].connected);
    const { current } = players[0].state.G;
    return { ...table, players, mover: players[current], other: players[1 - current] };
  }

  const allowConnections = (allow) => runSql(`alter database ${name} allow_connections ${allow}`);
  const cutListener = (site) =>
    runSql(`select pg_terminate_backend(pid, 5000) from pg_locks
            where locktype = 'advisory' and objsubid = 2 and objid = ${site.node.id}`);

  test('people on different servers see the same match to its end, and each other’s chat', async () => {
    await start();
    const { players, matchID } = await pairAcross();
    const message = { id: 'x', sender: '0', payload: 'Hello' };
    await players[0].ask('chat', matchID, message, players[0].proof.credentials);
    await playOn('pandemic', players);
    await until(() => players.every(({ state }) => state.G.result));
    const ids = players.map((player) => player.all('update').map((state) => state._stateID));
    expect(ids[0]).toEqual(ids[0].map((_, index) => index + 1));
    expect(ids[1]).toEqual(ids[0]);
    expect(players[1].all('chat')).toMatchObject([message]);
    expect([...a.errors, ...b.errors]).toEqual([]);
  });

  test('of joins or moves at once, each seat and each state goes to one', async () => {
    await start();
    const table = await a.open();
    const joins = await Promise.allSettled([a, b, a, b, a, b].map((at) => at.table(table).join()));
    const proofs = joins.flatMap(({ value }) => value ?? []);
    expect(proofs.map(({ playerID }) => playerID).sort()).toEqual(['0', '1']);

    const { current } = (await table.watch()).state.G;
    const proof = proofs.find(({ playerID }) => playerID === String(current));
    const tabs = [await table.watch(proof), await b.table(table).watch(proof)];
    const answers = await Promise.all(tabs.map((tab) => tab.move(END, 0)));
    expect(answers.map(({ refusal }) => refusal?.code).sort()).toEqual(['staleState', undefined]);
  });

  test('a quick match seats people who wait on different servers', async () => {
    await start();
    const wish = { game: 'pandemic', numPlayers: 2, options: {} };
    const first = await a.request('/api/quick', { ...wish, playerName: 'Ada' });
    const second = await b.request('/api/quick', { ...wish, playerName: 'Bo' });
    const seatOf = (site, { body: { ticket } }) =>
      until(async () => (await site.request('/api/quick/poll', { ticket })).body.seat);
    const seats = await Promise.all([seatOf(b, first), seatOf(a, second)]);
    expect(seats).toMatchObject([{ playerID: '0' }, { playerID: '1', matchID: seats[0].matchID }]);
  });

  test('a host on one server moves a guest who is on another', async () => {
    await start();
    const table = await a.open({ setupData: {} });
    const [host, guest] = [await table.sit('0'), await b.table(table).sit('1')];
    await guest.move({ name: 'chooseRole', role: 'medic' });
    await table.post('move', { ...host.proof, seat: 1, to: 0 });
    await until(() => guest.all('refused').length > 0);
    const moved = await b.table(table).watch({ ...guest.proof, playerID: '0' });
    expect(moved.state.G.picks).toEqual(['medic', null]);
    const { code, seats } = await table.info();
    expect(seats).toMatchObject([{ connected: true }, { name: 'Player 0', connected: false }]);
    expect((await b.request(`/api/codes/${code}`)).body.matchID).toBe(table.matchID);
  });

  test('both servers pass for an absent holder, and each pass is made once', async () => {
    await start();
    const table = await atWindow(a);
    await b.lobby.leaveMatch('pandemic', table.matchID, table.holder.proof);
    await until(() => table.other.state.G.step === 'actions');
    const { log } = await b.store.fetch(table.matchID, { log: true });
    const passes = log.filter(({ action }) => action.payload.type === 'pass');
    expect(passes).toHaveLength(2);
    expect([...a.errors, ...b.errors]).toEqual([]);
  });

  test('what is written under a lock that was lost is not kept', async () => {
    await start();
    const { matchID } = await a.open();
    const heard = jest.fn();
    a.matches.cluster.subscribe(heard);
    const loser = a.matches.withLock({ matchID }, async (data) => {
      await a.matches.save(matchID, { ...data, unlisted: true });
      const { rows } = await sql`select pg_backend_pid() as pid`.execute(a.store.db);
      await runSql(`select pg_terminate_backend(${rows[0].pid}, 5000)`);
      await b.table({ matchID }).join('0', 'Winner');
      await a.matches.save(matchID, data);
    });
    await expect(loser).rejects.toThrow();
    const data = await a.matches.withLock({ matchID }, async (data) => data);
    expect(data).toMatchObject({ unlisted: false, players: { 0: { name: 'Winner' } } });
    expect(heard).toHaveBeenCalledTimes(1);
  });

  test('a server that could not listen says so, and then catches its sockets up', async () => {
    await start();
    const table = await a.open();
    const players = [await table.sit('0'), await table.sit('1')];
    const mover = players[players[0].state.G.current];
    const spectator = await b.table(table).watch();
    // With these in its pool, `a` needs no new connection.
    await Promise.all([1, 2, 3, 4].map(() => sql`select pg_sleep(0.05)`.execute(a.store.db)));
    await allowConnections(false);
    await cutListener(b);
    expect((await b.request('/healthz')).status).toBe(503);
    expect((await a.request('/healthz')).status).toBe(200);
    expect(await mover.move(END)).toMatchObject({ ok: true });
    expect(spectator.state._stateID).toBe(0);

    await allowConnections(true);
    await until(() => spectator.state._stateID === 1);
    expect(spectator.all('sync').at(-1).log).toHaveLength(
      mover.heard.findLast(([e]) => e === 'update')[3].length,
    );
    expect((await b.request('/healthz')).status).toBe(200);
  });

  test('a person is connected while any server has a socket of theirs', async () => {
    await start();
    const table = await pairAcross();
    const connected = async () => (await table.info()).seats.map((seat) => seat.connected);
    const secondTab = await table.watch(table.players[1].proof);
    await secondTab.ask('sync', (await a.open()).matchID, null);
    expect(await connected()).toEqual([true, true]);
    // A server that stops records no departures, just as one that dies.
    await b.stop();
    await until(async () => !(await connected())[1]);
    expect(await connected()).toEqual([true, false]);
  });

  test('each move of a bot is thought of once and made once', async () => {
    const think = jest.fn(async ({ game, view, seat }) => {
      await setTimeout(10);
      return [idleMove(game, view, seat)];
    });
    await start(() => ({ think }));
    const table = await a.open({ setupData: { ...DEALT, bots: [0, 1] } });
    await until(async () => (await table.info()).finished);
    const { state } = await a.store.fetch(table.matchID, { state: true });
    expect(state._stateID).toBeGreaterThanOrEqual(think.mock.calls.length);
    const views = think.mock.calls.map(([{ view }]) => JSON.stringify(view));
    expect(new Set(views).size).toBe(views.length);
  });

  test('another server takes over from one that is gone while its bot thinks', async () => {
    let stalled;
    const thinkOn = (n) => async (question) => {
      if ((stalled ??= n) === n) await new Promise(() => {});
      return [idleMove(question.game, question.view, question.seat)];
    };
    await start((n) => ({ think: thinkOn(n) }));
    const { matchID } = await a.open({ setupData: { ...DEALT, bots: [0, 1] } });
    await until(() => stalled !== undefined);
    await [a, b][stalled].stop();
    const survivor = [b, a][stalled];
    await until(async () => (await survivor.table({ matchID }).info()).finished);
    expect(survivor.errors).toEqual([]);
  });

  test('bots go on when a claim lapses though no server has come or gone', async () => {
    const think = jest.fn(async ({ game, view, seat }) => [idleMove(game, view, seat)]);
    await start(() => ({ think }));
    await Promise.all([a, b].map(({ node }) => once(node, 'nodesChanged')));
    const table = await a.open({ setupData: { ...DEALT, edition: 1, starter: 1, bots: [1] } });
    // What the database still has of a connection that a server has given up and replaced.
    const remnant = new pg.Client(databaseUrl);
    await remnant.connect();
    await remnant.query(`select pg_advisory_lock(${lockNumber(`claim ${table.matchID}`)})`);
    const claims = [a, b].map(({ matches }) => jest.spyOn(matches.cluster, 'tryLease'));
    await table.join('0');
    for (const { mock } of claims) {
      await until(() => mock.results.length);
      expect(await mock.results.at(-1).value).toBeNull();
    }
    expect(think).not.toHaveBeenCalled();
    expect(await (await fetch(`${a.url}/metrics`)).text()).toContain('\ncordon_bot_matches 0\n');
    await remnant.end();
    await until(() => think.mock.calls.length);
  });

  test('the stock client plays though its requests go to each server in turn', async () => {
    await start();
    const table = await pairAcross();
    const client = Client({
      game: pandemicGame,
      matchID: table.matchID,
      ...table.mover.proof,
      multiplayer: SocketIO({
        server: await roundRobin([a, b]),
        socketOpts: { reconnection: false },
      }),
      debug: false,
    });
    client.start();
    onCleanup(() => client.stop());
    await until(() => client.getState());
    client.moves.endActions({});
    await until(() => client.getState()._stateID === 1);
    expect(client.transport.socket.io.engine.transport.name).toBe('polling');
  });

  test('a failed write is logged without the row, which holds credentials', async () => {
    await start();
    const { mover } = await a.pair();
    await runSql('alter table matches add check (updated_at < 0) not valid', databaseUrl);
    expect(await mover.move(END)).toMatchObject({ refusal: { code: 'serverError' } });
    expect(a.errors).toMatchObject([{ err: { code: '23514' } }]);
    expect(JSON.stringify(a.errors)).not.toMatch(/Failing row|gameName/);
  });

  test('a wrong password is one sentence, which does not repeat it', async () => {
    const url = new URL(await newDatabase());
    url.password = 'sesame';
    await expect(startSite({ databaseUrl: url.href })).rejects.toThrow(
      /^Matches cannot be kept in the database at DATABASE_URL: password authentication failed for user "\w+"\.$/,
    );
  });
});
