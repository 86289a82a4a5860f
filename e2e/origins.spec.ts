import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, test } from '@playwright/test';
import { build } from 'esbuild';
import { TestServer } from './helpers/server';

/** Somebody else's page, which has boardgame.io's stock clients and nothing of Cordon's site. */
const SCRIPT = `
  import { Client, LobbyClient } from 'boardgame.io/client';
  import { SocketIO } from 'boardgame.io/multiplayer';
  import { pandemicGame } from './src/games/pandemic/game';

  window.play = async (server, socketOpts) => {
    const lobby = new LobbyClient({ server });
    const setupData = { roles: ['medic', 'scientist'], bots: [1], edition: 1, starter: 0 };
    const { matchID } = await lobby.createMatch('pandemic', { numPlayers: 2, setupData });
    const seat = await lobby.joinMatch('pandemic', matchID, { playerName: 'North' });
    const refusal = await lobby.joinMatch('pandemic', matchID, { playerName: 'Late' }).catch((e) => e);
    const client = Client({
      game: pandemicGame,
      multiplayer: SocketIO({ server, socketOpts }),
      matchID,
      playerID: seat.playerID,
      credentials: seat.playerCredentials,
      debug: false,
    });
    const until = (holds) => new Promise((done) => client.subscribe((it) => it && holds(it) && done(it)));
    client.start();
    await until(({ G }) => G.waitingFor.includes(0));
    client.moves.drive({ to: 'miami' });
    const { G } = await until(({ G }) => G.players[0].city !== 'atlanta');
    client.stop();
    return [G.players[0].city, refusal.details.code];
  };

  window.knock = (server, transport) => new Promise((done) => {
    const multiplayer = SocketIO({ server, socketOpts: { transports: [transport], forceNew: true } });
    const client = Client({ game: pandemicGame, multiplayer, debug: false });
    client.start();
    client.transport.socket.on('connect', () => done('in')).on('connect_error', () => done('out'));
  });
`;

test('stock clients play from a page in ORIGINS, and from no other', async ({ page }) => {
  const { outputFiles } = await build({
    stdin: { contents: SCRIPT, resolveDir: '.' },
    bundle: true,
    write: false,
  });
  const pages = createServer(({ url }, response) => {
    if (url === '/page.js') return response.end(outputFiles[0].contents);
    return response.setHeader('content-type', 'text/html').end('<script src="/page.js"></script>');
  });
  await once(pages.listen(0, '127.0.0.1'), 'listening');
  const { port } = pages.address() as AddressInfo;
  const server = new TestServer();
  try {
    await server.start({ ORIGINS: `https://other.example, HTTP://LocalHost:${port}/` });
    const call = (name: string, argument: unknown) =>
      page.evaluate(`${name}('${server.url}', ${JSON.stringify(argument)})`);

    await page.goto(`http://localhost:${port}`);
    for (const options of [{}, { transports: ['polling'] }, { transports: ['websocket'] }]) {
      expect(await call('play', { ...options, forceNew: true })).toEqual(['miami', 'tableFull']);
    }
    expect(await call('knock', 'websocket')).toBe('in');

    await page.goto(`http://127.0.0.1:${port}`);
    await expect(call('play', {})).rejects.toThrow('Failed to fetch');
    for (const transport of ['polling', 'websocket']) {
      expect(await call('knock', transport)).toBe('out');
    }
  } finally {
    await server.dispose();
    pages.close();
  }
});
