import { once } from 'node:events';
import type { Server as HttpServer } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import type { Server } from 'boardgame.io/server';
import { StartError, type Settings } from '../settings';

export async function listen(server: ReturnType<typeof Server>, { port, host }: Settings) {
  // koa-socket-2 keeps the HTTP server in `app.server`. boardgame.io's `run` ignores its errors.
  const http = (server.app as unknown as { server: HttpServer }).server;
  // Node's `closeAllConnections` leaves out WebSockets.
  const connections = new Set<Socket>();
  http.on('connection', (socket) =>
    connections.add(socket.once('close', () => connections.delete(socket))),
  );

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
    /** Accepts no more connections, and destroys the open ones. */
    forceClose() {
      http.close();
      for (const socket of connections) socket.destroy();
    },
  };
}
