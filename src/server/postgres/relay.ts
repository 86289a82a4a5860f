import { randomBytes } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import type { Server as SocketServer } from 'socket.io';
import { LIMITS } from '../../protocol';
import type { RateLimit } from '../limits/rates';
import type { ClusterNode } from './node';
import type { RelayedReply, RelayedRequest } from './relay-messages';

interface Dependencies {
  node: ClusterNode;
  ownUrl: string;
  rateLimit: RateLimit;
}

/** A status that makes socket.io's client start a new session. */
const GONE = { status: 400, body: 'This session cannot be reached.' };

/**
 * socket.io's long polling is a series of requests that must all reach the server that has the
 * session. A session's id names that server, and any other passes the request on to it.
 */
export function relayPolling(
  engine: SocketServer['engine'],
  { node, ownUrl, rateLimit }: Dependencies,
) {
  const waiting = new Map<number, { owner: number; response: ServerResponse }>();
  let lastID = 0;

  function finish({ id, status, body }: RelayedReply): void {
    const headers = { 'Content-Type': 'text/plain; charset=UTF-8', 'Cache-Control': 'no-store' };
    waiting.get(id)?.response.writeHead(status, headers).end(body);
    waiting.delete(id);
  }

  function abandon(live: number[] = []): void {
    for (const [id, { owner }] of waiting) if (!live.includes(owner)) finish({ id, ...GONE });
  }

  async function forward(id: number, owner: number, query: string, request: IncomingMessage) {
    await rateLimit('messages', request);
    const body = request.method === 'POST' ? await text(request) : undefined;
    if (await node.isAlive(owner)) {
      await node.relay({ id, from: node.id, query, body }, owner);
    } else finish({ id, ...GONE });
  }

  async function answer({ id, from, query, body }: RelayedRequest): Promise<void> {
    const method = body === undefined ? 'GET' : 'POST';
    const reply = await fetch(`${ownUrl}/socket.io/?${query}`, { method, body })
      .then(async (response) => ({ status: response.status, body: await response.text() }))
      .catch(() => GONE);
    await node.relay({ id, ...reply }, from);
  }

  engine.generateId = () => `${node.id}.${randomBytes(15).toString('base64url')}`;
  engine.use((request: IncomingMessage, response: ServerResponse, next: () => void) => {
    const query = new URLSearchParams(request.url!.split('?')[1]);
    const owner = Number(query.get('sid')?.match(/^(\d{1,9})\./)?.[1] ?? node.id);
    const fits = request.method === 'GET' || +request.headers['content-length']! <= LIMITS.body;
    // Left to engine.io, another server's session is unknown. A refused upgrade goes on polling.
    if (owner === node.id || request.headers.upgrade || !fits) return next();
    const id = ++lastID;
    waiting.set(id, { owner, response });
    response.on('close', () => waiting.delete(id));
    forward(id, owner, String(query), request).catch(() => finish({ id, ...GONE }));
  });

  node.on('lost', abandon).on('nodesChanged', abandon);
  node.on('relayed', (message) => {
    if ('status' in message) finish(message);
    // With no reply, the client's own heartbeat ends the session.
    else answer(message).catch(() => {});
  });
}
