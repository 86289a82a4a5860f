import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';

/** The entries of a header that holds a list, such as `X-Forwarded-For`. */
export const entriesOf = (header: string | string[] = '') =>
  String(header)
    .split(',')
    .map((entry) => entry.trim())
    .filter(Boolean);

/** Some proxies write `203.0.113.7:40001` or `[2001:db8::7]:40001`. */
const withoutPort = (hop: string) =>
  isIP(hop) ? hop : hop.replace(/:\d+$/, '').replace(/^\[(.*)\]$/, '$1');

/**
 * The sender's address, or the proxy's entry as it is if that is no address. Each proxy appends
 * its peer, and any entry further left may be forged.
 */
export function senderOf({ headers, socket }: IncomingMessage, proxies: number) {
  const hops = [...entriesOf(headers['x-forwarded-for']), socket.remoteAddress ?? ''];
  const sender = withoutPort(hops[Math.max(0, hops.length - 1 - proxies)]);
  // ipaddr.js alone would also take `1` or `0x7f.1` for an address.
  return isIP(sender) && ipaddr.isValid(sender) ? ipaddr.process(sender) : sender;
}

function rangeOf(request: IncomingMessage, proxies: number): string {
  // A proxy that we were not told of would make everyone look like a neighbor.
  if (proxies === 0 && request.headers['x-forwarded-for']) return 'unknown';
  const sender = senderOf(request, proxies);
  return typeof sender === 'string' ? 'unknown' : sender.range();
}

/** Whether the sender is this machine, or on a private network. */
export const isFromInside = (request: IncomingMessage, proxies: number) =>
  ['loopback', 'private', 'uniqueLocal'].includes(rangeOf(request, proxies));

/** Whether the sender is this machine, with no proxy between. */
export const isFromHere = (request: IncomingMessage, proxies: number) =>
  proxies === 0 && rangeOf(request, proxies) === 'loopback';
