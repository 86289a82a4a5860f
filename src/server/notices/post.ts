// The one place from which the server sends a request.
import { request as overHttp, type IncomingMessage } from 'node:http';
import { request as overHttps } from 'node:https';
import type { SendResult } from '../../notice-protocol';
import { isListed, type Hosts } from './hosts';

/** For the whole exchange. A stop waits for it, and Docker allows a stop 10 seconds. */
const ANSWER_WITHIN = 5000;
const LONGEST_PAUSE = 24 * 60 * 60_000;

export interface Post {
  url: URL;
  headers: Record<string, string>;
  body: string | Buffer;
}

export interface Delivery {
  result: SendResult;
  status?: number;
  /** The time before which the service wants no more. */
  retryAt?: number;
}

/** `Retry-After` is a number of seconds, or a date. */
function retryAtOf(header = ''): number | undefined {
  const now = Date.now();
  const at = /^\d+(\.\d+)?$/.test(header) ? now + Number(header) * 1000 : Date.parse(header);
  return at > now ? Math.ceil(Math.min(at, now + LONGEST_PAUSE)) : undefined;
}

function deliveryOf({ statusCode: status = 0, headers }: IncomingMessage): Delivery {
  if (status >= 200 && status < 300) return { result: 'sent', status };
  if (status === 404 || status === 410) return { result: 'gone', status };
  // Windows' push service throttles with 406.
  if (status === 429 || status === 406 || status >= 500) {
    return { result: 'busy', status, retryAt: retryAtOf(headers['retry-after']) };
  }
  return { result: 'refused', status };
}

/**
 * Follows no redirect, and reads no body. Unlike `fetch`, a connection of its own tells a request
 * that never left from one whose answer was lost.
 */
export async function post(hosts: Hosts, { url, headers, body }: Post): Promise<Delivery> {
  if (!isListed(hosts, url)) return { result: 'unlisted' };
  const isSecure = url.protocol === 'https:';
  const options = { method: 'POST', agent: false, signal: AbortSignal.timeout(ANSWER_WITHIN) };
  return new Promise((resolve) => {
    let failure: SendResult = 'busy';
    (isSecure ? overHttps : overHttp)(url, {
      ...options,
      headers: { 'User-Agent': 'Cordon', ...headers },
    })
      .on('socket', (socket) =>
        socket.once(isSecure ? 'secureConnect' : 'connect', () => (failure = 'unanswered')),
      )
      .on('response', (response) => {
        resolve(deliveryOf(response));
        response.destroy();
      })
      .on('error', () => resolve({ result: failure }))
      .on('close', () => resolve({ result: failure }))
      .end(body);
  });
}
