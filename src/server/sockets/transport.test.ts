import { Client } from 'boardgame.io/client';
import { SocketIO } from 'boardgame.io/multiplayer';
import fc from 'fast-check';
import { GAMES } from '../../games';
import { createGame } from '../../games/core';
import { pandemicGame } from '../../games/pandemic/game';
import { LIMITS } from '../../protocol';
import { DEALT, onCleanup, playOn, startSite, until } from '../testing/site';

let site;
beforeEach(async () => (site = await startSite()));

const END = { name: 'endActions' };
const TRUST = { name: 'trust', trusting: true };
const HIDDEN = { setupData: { ...DEALT, openHands: false } };
const stored = ({ matchID }) => site.store.fetch(matchID, { state: true, log: true });
const codeOf = async (answer) => (await answer).refusal?.code;

function stockClient(game, matchID, proof) {
  const multiplayer = SocketIO({ server: site.url, socketOpts: { forceNew: true } });
  const client = Client({ game, matchID, ...proof, multiplayer, debug: false });
  client.start();
  onCleanup(() => client.stop());
  return until(() => client.getState() && client);
}

describe('the stock Client', () => {
  test.each(GAMES.map(({ rules }) => [rules.name, rules]))(
    'drafts roles and chats in %s',
    async (game, rules) => {
      const table = await site.open({ game, setupData: {} });
      const sit = async () => stockClient(createGame(rules), table.matchID, await table.join());
      const [one, two] = [await sit(), await sit()];
      for (const client of [one, two]) client.moves.chooseRole({ role: 'random' });
      await until(() => one.getState().ctx.phase === 'play');
      one.sendChatMessage('<i>hello</i>');
      await until(() => two.chatMessages.length);
      expect(two.chatMessages).toMatchObject([{ sender: '0', payload: '<i>hello</i>' }]);
      expect(two.matchData).toMatchObject([{ isConnected: true }, { isConnected: true }]);
    },
  );

  test('is told of a refusal, stays in step, and can undo though all seats are active', async () => {
    const { matchID, mover } = await site.pair();
    const client = await stockClient(pandemicGame, matchID, mover.proof);
    const city = () => client.getState().G.players[mover.seat].city;
    const refusal = new Promise((resolve) =>
      client.transport.socket.on('refused', (...args) => resolve(args)),
    );
    client.moves.drive({ to: 'tokyo' });
    expect(await refusal).toMatchObject(['update', { message: expect.stringContaining('Tokyo') }]);
    expect(client.getState()._stateID).toBe(0);
    client.moves.drive({ to: 'miami' });
    await until(() => city() === 'miami');
    client.moves.undo();
    await until(() => city() === 'atlanta');
  });
});

describe('a move', () => {
  test('waits until every seat has been filled once', async () => {
    const table = await site.open();
    const host = await table.sit('0');
    expect(await codeOf(host.move(TRUST))).toBe('notStarted');
    await site.lobby.leaveMatch('pandemic', table.matchID, await table.join());
    expect(await host.move(TRUST)).toEqual({ ok: true, stateID: 1 });
  });

  test('that is refused gets a code and a sentence, and is neither stored nor shown', async () => {
    const table = await site.pair();
    const { mover, other } = table;
    const before = await stored(table);
    expect((await other.move(END)).refusal).toEqual({
      code: 'notYourTurn',
      params: { seat: mover.seat },
      message: `It is Player ${mover.seat}’s turn.`,
    });
    expect(await codeOf(mover.move({ name: 'constructor' }))).toBe('unknownMove');
    expect(await codeOf(mover.move({ name: 'drive', to: null }))).toBe('badArguments');
    expect(await codeOf(mover.move(END, 1))).toBe('staleState');
    expect(await stored(table)).toEqual(before);
    expect(mover.all('update')).toEqual([]);
  });

  test('that is refused in the draft gets a sentence too', async () => {
    const { players } = await site.pair({ setupData: {} });
    await players[0].move({ name: 'chooseRole', role: 'medic' });
    const { refusal } = await players[1].move({ name: 'chooseRole', role: 'medic' });
    expect(refusal.message).toBe('Player 0 has chosen that role.');
  });

  test('may cross an aside, but no other move', async () => {
    const { mover, other } = await site.pair();
    await other.move(TRUST);
    const twice = await Promise.all(
      [1, 2].map(() => mover.move({ name: 'drive', to: 'miami' }, 0)),
    );
    expect(twice).toMatchObject([{ ok: true, stateID: 2 }, { refusal: { code: 'staleState' } }]);
  });

  test('is shown to nobody if it cannot be written, and may be made again', async () => {
    const { mover, other } = await site.pair();
    jest.spyOn(site.store, 'setState').mockRejectedValueOnce(new Error('disk full'));
    expect(await codeOf(mover.move(END))).toBe('serverError');
    await other.flush();
    expect(other.all('update')).toEqual([]);
    expect(site.errors).toMatchObject([{ err: { message: 'disk full' } }]);
    expect(await mover.move(END)).toEqual({ ok: true, stateID: 1 });
  });

  test('is logged with its parsed arguments alone, and without reading the log', async () => {
    const table = await site.pair();
    const readLog = jest.spyOn(site.store, 'log');
    await table.mover.move({ name: 'drive', to: 'miami', graffiti: 'x' });
    expect(readLog).not.toHaveBeenCalled();
    const [{ action }] = (await stored(table)).log;
    const playerID = table.mover.proof.playerID;
    expect(action.payload).toEqual({ type: 'drive', args: [{ to: 'miami' }], playerID });
  });

  test('is the only action taken, and only from its own seat and game', async () => {
    const table = await site.pair();
    const { matchID, mover, other } = table;
    const before = await stored(table);
    const send = (from, action, as = from) =>
      codeOf(from.ask('update', action, 0, matchID, as.proof.playerID));
    const { payload } = mover.action(END);
    const endGame = { ...payload, type: 'endGame', args: [{ won: true }] };
    for (const action of [
      { type: 'RESET', payload, state: { G: {} } },
      { type: 'GAME_EVENT', payload: endGame },
      { type: 'UNDO', payload },
      { type: 'PLUGIN', payload },
    ]) {
      expect(await send(mover, action)).toBe('badRequest');
    }
    const { credentials } = other.proof;
    const asMover = { type: 'MAKE_MOVE', payload: { ...payload, credentials } };
    expect(await send(other, asMover)).toBe('badRequest');
    expect(await send(other, asMover, mover)).toBe('badCredentials');
    expect(await send(await site.connect('the-cure'), mover.action(END), mover)).toBe(
      'noSuchTable',
    );
    expect(await stored(table)).toEqual(before);
  });
});

describe('secrets', () => {
  test.each(GAMES.map(({ rules }) => rules.name))(
    'no deck, seed or credential is sent in a whole match of %s',
    async (game) => {
      const table = await site.pair({ game, setupData: { randomRoles: true } });
      const spectator = await table.watch();
      const { state } = await stored(table);
      expect(state.plugins.random.data.seed).toMatch(/^\d+-\d+-\d+-\d+$/);
      await playOn(game, table.players);
      const sent = JSON.stringify([
        [...table.players, spectator, await table.watch()].map((client) => client.heard),
        await table.info(),
        await site.lobby.getMatch(game, table.matchID),
        await site.lobby.listMatches(game),
      ]);
      const credentials = table.players.map(({ proof }) => proof.credentials);
      const secrets = [state.plugins.random.data.seed, '"secret"', 'prngstate', ...credentials];
      expect(secrets.filter((secret) => sent.includes(secret))).toEqual([]);
    },
  );

  test('a hidden hand goes to its own seat alone', async () => {
    const table = await site.pair(HIDDEN);
    const { mover, other } = table;
    const spectator = await table.watch();
    expect(await mover.move(END)).toMatchObject({ ok: true });
    const hand = (await stored(table)).state.G.players[mover.seat].hand;
    expect(mover.state.G.players[mover.seat].hand).toEqual(hand);
    for (const client of [other, spectator, await table.watch()]) {
      await client.flush();
      const [{ state, initialState }] = client.all('sync');
      for (const { G } of [state, initialState, ...client.all('update')]) {
        expect(G.players[mover.seat].hand).toEqual([]);
      }
    }
  });

  test('a sync gets nothing for an empty seat, another’s seat or another game', async () => {
    const table = await site.open(HIDDEN);
    const [snoop, stranger] = [await site.connect('pandemic'), await site.connect('the-cure')];
    expect(await codeOf(snoop.ask('sync', table.matchID, '1'))).toBe('badCredentials');
    const [host] = [await table.sit('0'), await table.sit('1')];
    const { credentials } = host.proof;
    expect(await codeOf(snoop.ask('sync', table.matchID, '1', credentials))).toBe('badCredentials');
    expect(await codeOf(snoop.ask('sync', table.matchID, ''))).toBe('noSuchSeat');
    expect(await codeOf(stranger.ask('sync', table.matchID, null))).toBe('noSuchTable');
    expect(await host.move(TRUST)).toMatchObject({ ok: true });
    await Promise.all([snoop.flush(), stranger.flush()]);
    expect([...snoop.heard, ...stranger.heard]).toEqual([]);
  });

  test('a player who left hears no more', async () => {
    const { matchID, mover, other } = await site.pair(HIDDEN);
    await site.lobby.leaveMatch('pandemic', matchID, other.proof);
    expect(await mover.move(END)).toMatchObject({ ok: true });
    expect(await codeOf(other.move(TRUST, 1))).toBe('badCredentials');
    expect(other.heard.at(-1)).toMatchObject(['refused', 'sync', { code: 'badCredentials' }]);
    expect(other.all('update')).toEqual([]);
  });
});

test('a sync creates no match', async () => {
  const client = await site.connect('pandemic');
  for (const matchID of ['default', '0123456789abcdef']) {
    expect(await codeOf(client.ask('sync', matchID, null, undefined, 2))).toBe('noSuchTable');
  }
  expect(await site.store.listMatches()).toEqual([]);
});

test('chat is short, and comes from the seat that it names', async () => {
  const { matchID, players, watch } = await site.pair();
  const [one, two] = players;
  const say = (client, sender, payload, credentials = one.proof.credentials) =>
    codeOf(client.ask('chat', matchID, { id: 'a', sender, payload, extra: 1 }, credentials));
  expect(await say(one, '0', 'x'.repeat(LIMITS.chat + 1))).toBe('badRequest');
  expect(await say(one, '0', Buffer.from('x'))).toBe('badRequest');
  expect(await say(one, '1', 'hello')).toBe('badCredentials');
  expect(await say(await watch(), '0', 'hello', '')).toBe('badCredentials');
  expect(await say(await site.connect('pandemic'), '0', 'hello')).toBe('badRequest');
  expect(await say(one, '0', { text: 'hello' })).toBeUndefined();
  await two.flush();
  expect(two.all('chat')).toEqual([
    {
      id: 'a',
      sender: '0',
      payload: { text: 'hello' },
      name: 'Player 0',
      position: 1,
      author: expect.any(String),
      at: expect.any(Number),
    },
  ]);

  one.socket.emit('chat', 'x'.repeat(LIMITS.body));
  await until(() => one.socket.disconnected);
});

test('any message at all is answered, and harms nothing', async () => {
  const table = await site.pair();
  const { matchID, mover } = table;
  const before = await stored(table);
  const junk = fc.jsonValue({ maxDepth: 3 });
  const or = (value) => fc.oneof(fc.constant(value), junk);
  const { playerID, credentials } = mover.proof;
  const payload = fc.record({
    type: fc.oneof(fc.constantFrom('drive', 'cure', 'give', 'airlift', '__proto__'), junk),
    args: fc.oneof(fc.array(junk), junk),
    playerID: fc.constant(playerID),
    credentials: fc.constant(credentials),
  });
  const action = fc.record({ type: fc.constant('MAKE_MOVE'), payload });
  const messages = fc.oneof(
    fc.tuple(fc.constant('update'), action, ...[0, matchID, playerID].map((v) => fc.constant(v))),
    fc.tuple(fc.constant('update'), junk, or(0), or(matchID), or(playerID)),
    fc.tuple(fc.constant('chat'), or(matchID), junk, or(credentials)),
    fc.tuple(fc.constant('sync'), junk, junk, junk),
    fc.tuple(fc.constantFrom('sync', 'update', 'chat', 'error', 'toString')),
  );
  for (const message of fc.sample(messages, { seed: 1, numRuns: 300 })) {
    expect(await mover.ask(...message)).toMatchObject({ ok: false });
  }
  expect(site.errors).toEqual([]);
  expect(await stored(table)).toEqual(before);
  expect(await mover.move(END)).toMatchObject({ ok: true });
});

test.each(['websocket', 'polling'])('%s takes the page’s own origin only', async (transport) => {
  const from = (origin) =>
    site.connect('pandemic', { transports: [transport], extraHeaders: { origin } });
  expect((await from(site.url)).socket.connected).toBe(true);
  await expect(from('http://elsewhere.example')).rejects.toThrow();
  await expect(from('null')).rejects.toThrow();
});
