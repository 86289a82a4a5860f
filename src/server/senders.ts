import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';

/** Each proxy appends the address that it heard from. Whatever lies further left is hearsay. */
export function senderOf({ headers, socket }: IncomingMessage, proxies: number) {
  const forwarded = String(headers['x-forwarded-for'] ?? '').match(/[^\s,]+/g) ?? [];
  const hops = [...forwarded, socket.remoteAddress ?? ''];
  const sender = hops[Math.max(0, hops.length - 1 - proxies)];
  return ipaddr.isValid(sender) ? ipaddr.process(sender) : undefined;
}

function rangeOf(request: IncomingMessage, proxies: number): string {
  // A proxy that we were not told of would make everyone look like a neighbor.
  if (proxies === 0 && request.headers['x-forwarded-for']) return 'unknown';
  return senderOf(request, proxies)?.range() ?? 'unknown';
}

/** Whether the sender is this machine, or on a private network. */
export const isFromInside = (request: IncomingMessage, proxies: number) =>
  ['loopback', 'private', 'uniqueLocal'].includes(rangeOf(request, proxies));

/** Whether the sender is this machine, with no proxy between. */
export const isFromHere = (request: IncomingMessage, proxies: number) =>
  proxies === 0 && rangeOf(request, proxies) === 'loopback';
