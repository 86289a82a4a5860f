import { once } from 'node:events';
import type { Server as HttpServer } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import type { Server } from 'boardgame.io/server';
import { StartError, type Settings } from '../settings';

export async function listen(server: ReturnType<typeof Server>, { port, host }: Settings) {
  // koa-socket-2 puts it there. boardgame.io's `run` never hears its errors.
  const http = (server.app as unknown as { server: HttpServer }).server;
  // Node's `closeAllConnections` leaves out WebSockets.
  const lines = new Set<Socket>();
  http.on('connection', (line) => lines.add(line.once('close', () => lines.delete(line))));

  // `run` has no host option, but hands `port` to Node's `listen` as it is.
  const running = server.run({ port: { port, host } as unknown as number });
  await Promise.all([running, once(http, 'listening')]).catch((error: NodeJS.ErrnoException) => {
    throw new StartError(
      error.code === 'EADDRINUSE'
        ? `Port ${port} is already in use: stop what is using it, or choose another with PORT or --port.`
        : `Cannot listen on HOST ${host ?? '(any)'} and PORT ${port}: ${error.message}.`,
    );
  });
  return {
    address: http.address() as AddressInfo,
    /** Takes no more calls, and ends those under way. */
    cutOff() {
      http.close();
      for (const line of lines) line.destroy();
    },
  };
}
