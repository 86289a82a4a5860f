import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { refused } from './refused';

/** How many of each an address may send in `duration` seconds. A household shares an address. */
export const RATES = {
  requests: { points: 600, duration: 60 },
  tables: { points: 30, duration: 600 },
  joins: { points: 60, duration: 60 },
  codes: { points: 30, duration: 60 },
  records: { points: 10, duration: 60 },
  connections: { points: 120, duration: 60 },
  syncs: { points: 120, duration: 60 },
  messages: { points: 300, duration: 10 },
  chats: { points: 20, duration: 10 },
};
export type Rate = keyof typeof RATES;

/** Counts one use against the request's sender, and throws once they are past the limit. */
export type Spend = (rate: Rate, request: IncomingMessage) => Promise<void>;

/** Each proxy appends the address that it heard from. Whatever lies further left is hearsay. */
function senderOf({ headers, socket }: IncomingMessage, proxies: number): string {
  const forwarded = String(headers['x-forwarded-for'] ?? '').match(/[^\s,]+/g) ?? [];
  const hops = [...forwarded, socket.remoteAddress ?? ''];
  return hops[Math.max(0, hops.length - 1 - proxies)];
}

/** Whether the sender is this machine, or on a private network. */
export function isFromInside(request: IncomingMessage, proxies: number): boolean {
  const sender = senderOf(request, proxies);
  // A proxy that we were not told of would make everyone look like a neighbor.
  if (!ipaddr.isValid(sender) || (proxies === 0 && request.headers['x-forwarded-for']))
    return false;
  return ['loopback', 'private', 'uniqueLocal'].includes(ipaddr.process(sender).range());
}

/** What a request is counted under, or `null` if it is spared. */
export function rateKey(request: IncomingMessage, proxies: number): string | null {
  const sender = senderOf(request, proxies);
  if (!ipaddr.isValid(sender)) return 'unknown';
  const address = ipaddr.process(sender);
  if (proxies === 0 && address.range() === 'loopback') return null;
  // One IPv6 subscriber has a whole /64, which is the first eight bytes.
  return address.toByteArray().slice(0, 8).join('.');
}

export function createRates(proxies: number): Spend {
  const limiters = Object.fromEntries(
    Object.entries(RATES).map(([rate, options]) => [rate, new RateLimiterMemory(options)]),
  );
  return async (rate, request) => {
    const key = rateKey(request, proxies);
    if (key === null) return;
    await limiters[rate].consume(key).catch(({ msBeforeNext }: RateLimiterRes) => {
      const seconds = Math.ceil(msBeforeNext / 1000);
      const message = `Too many ${rate} from your address: try again in ${seconds} s.`;
      throw refused('tooFast', message, { params: { seconds } });
    });
  };
}
