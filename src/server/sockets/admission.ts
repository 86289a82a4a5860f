import { ServerResponse, type IncomingMessage } from 'node:http';
import type { Logger } from 'pino';
import { headersOf } from '../http/middleware';
import type { Origins } from '../http/origins';
import type { RateLimit } from '../limits/rates';
import { asRefused, type Refused } from '../refused';

interface Dependencies {
  origins: Origins;
  rateLimit: RateLimit;
  log: Logger;
}

/** engine.io has parsed the query before its middleware runs. */
type EngineRequest = IncomingMessage & { _query: { sid?: string } };

/** Node hands over a WebSocket's request with a bare connection, and no response. */
function responseToUpgrade(request: IncomingMessage): ServerResponse {
  const { socket } = request;
  const response = new ServerResponse(request);
  response.shouldKeepAlive = false;
  response.assignSocket(socket.on('error', () => {}));
  return response.on('finish', () => socket.destroySoon());
}

function answer(response: ServerResponse, { status, problem }: Refused): void {
  const body = JSON.stringify(problem);
  response.writeHead(status, {
    'Content-Type': 'application/json; charset=utf-8',
    'Content-Length': Buffer.byteLength(body),
    ...headersOf(problem),
  });
  response.end(body);
}

/**
 * engine.io middleware that refuses a new connection as any other request is refused. Its own
 * `allowRequest` can answer only 400 or 403, with no headers.
 */
export const admission =
  ({ origins, rateLimit, log }: Dependencies) =>
  async (request: EngineRequest, response: unknown, next: () => void): Promise<void> => {
    if (request._query.sid) return next();
    try {
      if (!origins.allows(request)) throw origins.refuse(request);
      await rateLimit('connections', request);
    } catch (error) {
      const to = response instanceof ServerResponse ? response : responseToUpgrade(request);
      return answer(to, asRefused(error, log));
    }
    next();
  };
