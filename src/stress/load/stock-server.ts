// The baseline: boardgame.io's own server, in memory, with our games and nothing else of ours.
import type { AddressInfo } from 'node:net';
import { Server } from 'boardgame.io/server';
import { collectDefaultMetrics, register } from 'prom-client';
import { GAMES } from '../../games';
import { createGame } from '../../games/core';

const server = Server({ games: GAMES.map(({ rules }) => createGame(rules)), origins: false });
collectDefaultMetrics();
server.router.get('/metrics', async (ctx) => (ctx.body = await register.metrics()));
const { appServer } = await server.run({ port: { port: 0, host: '127.0.0.1' } as never });
console.log(`http://127.0.0.1:${(appServer.address() as AddressInfo).port}`);
