import { once } from 'node:events';
import { get } from 'node:http';
import { Client } from 'boardgame.io/client';
import { SocketIO } from 'boardgame.io/multiplayer';
import { pandemicGame } from '../games/pandemic/game';
import { launch } from './testing/launch';
import { DEALT, idleMove, onCleanup, tempDir, until, visit } from './testing/site';

test('a bad setting is one sentence and a failure', async () => {
  const { output, closed } = launch({ PORT: 'eighty', DATA_DIR: tempDir() });
  expect(await closed).toEqual([1, null]);
  expect(output.stderr).toBe('PORT must be a whole number from 0 to 65535, but it is "eighty".\n');
});

test('a second server on one DATA_DIR is refused, and the first goes on', async () => {
  const DATA_DIR = tempDir();
  const url = await launch({ DATA_DIR }).ready();
  const { output, closed } = launch({ DATA_DIR });
  expect(await closed).toEqual([1, null]);
  expect(output.stderr).toBe(
    `Matches cannot be kept in DATA_DIR, ${DATA_DIR}: another server is using it, so stop that one or choose another folder with DATA_DIR or --data-dir.\n`,
  );
  expect(await (await visit(url).open()).join('0')).toMatchObject({ playerID: '0' });
});

test.each(
  Object.entries({
    async 'begins to poll'(url) {
      const address = `${url}/socket.io/?EIO=4&transport=polling`;
      const { sid } = JSON.parse((await (await fetch(address)).text()).slice(1));
      await fetch(`${address}&sid=${sid}`, { method: 'POST', body: '40/pandemic,' });
      expect(await (await fetch(`${address}&sid=${sid}`)).text()).toContain('40/pandemic,');
    },
    async 'opens a WebSocket'(url) {
      const headers = {
        connection: 'upgrade',
        upgrade: 'websocket',
        'sec-websocket-version': 13,
        'sec-websocket-key': btoa('sixteen letters!'),
      };
      const request = get(`${url}/socket.io/?EIO=4&transport=websocket`, { headers });
      const [, line] = await once(request, 'upgrade');
      onCleanup(() => line.destroy());
    },
  }),
)('a stop does not wait for a client that %s and falls silent', async (_, call) => {
  const server = launch({ DATA_DIR: tempDir() });
  await call(await server.ready());
  // As a process manager does.
  const kill = setTimeout(() => server.end('SIGKILL'), 10_000);
  onCleanup(() => clearTimeout(kill));
  expect(await server.end('SIGTERM')).toEqual([0, null]);
});

test('a person and a bot play through a kill and a stop, and lose no move', async () => {
  const DATA_DIR = tempDir();
  let server = launch({ DATA_DIR });
  const url = await server.ready();
  expect(server.output.stdout).toBe(`Cordon is ready at ${url}\n`);
  const table = await visit(url).open({ setupData: { ...DEALT, bots: [1] } });
  const client = Client({
    game: pandemicGame,
    matchID: table.matchID,
    ...(await table.join('0')),
    multiplayer: SocketIO({ server: url, socketOpts: { reconnectionDelayMax: 100 } }),
    debug: false,
  });
  client.start();
  onCleanup(() => client.stop());

  const botMoves = () => client.log.filter(({ action }) => action.payload.playerID === '1').length;
  async function playUntilBotMoves() {
    const before = botMoves();
    let answered;
    await until(() => {
      const { G, _stateID } = client.getState() ?? {};
      if (G?.waitingFor.includes(0) && answered !== _stateID) {
        const { name, ...args } = idleMove('pandemic', G, 0);
        client.moves[name](args);
        answered = _stateID;
      }
      return G?.result || botMoves() > before;
    });
  }

  for (const [signal, exit] of [
    ['SIGKILL', [null, 'SIGKILL']],
    ['SIGTERM', [0, null]],
  ]) {
    await playUntilBotMoves();
    expect(await server.end(signal)).toEqual(exit);
    await until(() => !client.getState().isConnected);
    const seen = client.log;
    const synced = once(client.transport.socket, 'sync');
    server = launch({ DATA_DIR, PORT: new URL(url).port });
    const [, { log }] = await synced;
    expect(log.slice(0, seen.length)).toEqual(seen);
  }
  await playUntilBotMoves();
  expect(server.output.stderr).toBe('');
});
