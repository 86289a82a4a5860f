import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';

export interface Received {
  path: string;
  headers: IncomingHttpHeaders;
  body: Buffer;
}

/** Stands in for a push or chat service, on loopback. */
export class MockService {
  readonly received: Received[] = [];
  origin = '';
  answer: (response: ServerResponse, request: Received) => unknown = (response) =>
    response.writeHead(201).end();

  private readonly server = createServer(async (request, response) => {
    // A sender that dies midway has sent nothing.
    const body = await buffer(request).catch(() => null);
    if (!body) return;
    const received = { path: request.url!, headers: request.headers, body };
    this.received.push(received);
    this.answer(response, received);
  });

  async start(port = 0): Promise<this> {
    await once(this.server.listen(port, '127.0.0.1'), 'listening');
    this.origin = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
    return this;
  }

  async stop(): Promise<void> {
    const closed = once(this.server.close(), 'close');
    this.server.closeAllConnections();
    await closed;
  }
}
