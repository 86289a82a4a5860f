import type { IncomingMessage } from 'node:http';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { refused } from '../refused';
import { senderOf } from './senders';

/**
 * How many of each an address may send in `duration` seconds. A club of thirty shares one address,
 * and each of them polls 70 times a minute while waiting for a quick match.
 */
export const RATES = {
  requests: { points: 3000, duration: 60 },
  tables: { points: 120, duration: 600 },
  joins: { points: 120, duration: 60 },
  codes: { points: 90, duration: 60 },
  keys: { points: 60, duration: 600 },
  guesses: { points: 90, duration: 600 },
  statistics: { points: 90, duration: 60 },
  records: { points: 40, duration: 60 },
  tests: { points: 10, duration: 60 },
  connections: { points: 240, duration: 60 },
  syncs: { points: 240, duration: 60 },
  messages: { points: 300, duration: 10 },
  chats: { points: 60, duration: 10 },
};
export type Rate = keyof typeof RATES;

/** Counts one use against the request's sender, and throws once they are past the limit. */
export type RateLimit = (rate: Rate, request: IncomingMessage) => Promise<void>;

/** Of a sender for whom the proxy gives something other than an address. */
const LONGEST_NAME = 100;

/** What a request is counted under, or `null` if it is exempt. */
export function rateKey(request: IncomingMessage, proxies: number): string | null {
  const address = senderOf(request, proxies);
  if (typeof address === 'string') return `named ${address.slice(0, LONGEST_NAME)}`;
  if (proxies === 0 && address.range() === 'loopback') return null;
  // One IPv6 subscriber has a whole /64, which is the first eight bytes.
  return address.toByteArray().slice(0, 8).join('.');
}

export function createRateLimit(proxies: number): RateLimit {
  const limiters = Object.fromEntries(
    Object.entries(RATES).map(([rate, options]) => [rate, new RateLimiterMemory(options)]),
  );
  // All messages of a socket are counted against the request that opened it.
  const keys = new WeakMap<IncomingMessage, string | null>();
  return async (rate, request) => {
    if (!keys.has(request)) keys.set(request, rateKey(request, proxies));
    const key = keys.get(request) as string | null;
    if (key === null) return;
    await limiters[rate].consume(key).catch(({ msBeforeNext }: RateLimiterRes) => {
      const seconds = Math.ceil(msBeforeNext / 1000);
      const message = `Too many ${rate} from your address: try again in ${seconds} s.`;
      throw refused('tooFast', message, { params: { seconds } });
    });
  };
}
