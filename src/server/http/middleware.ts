import { constants } from 'node:zlib';
import type { Middleware } from 'koa';
import compress from 'koa-compress';
import helmet from 'koa-helmet';
import type { Logger } from 'pino';
import type { Problem } from '../../protocol';
import { rateKey, type Rate, type RateLimit } from '../limits/rates';
import { createYieldQueue } from '../limits/yield-queue';
import { asRefused, refused } from '../refused';

/** Leaves out whatever presumes HTTPS, so that a table on a home network works. */
export const securityHeaders = (): Middleware =>
  helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        scriptSrc: ["'self'", "'wasm-unsafe-eval'"],
        styleSrc: ["'self'", "'unsafe-inline'"],
        imgSrc: ["'self'", 'data:', 'blob:'],
        fontSrc: ["'self'", 'data:'],
        workerSrc: ["'self'", 'blob:'],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'self'"],
      },
    },
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });

/** For the API's answers. Brotli costs too much to do for each request. */
export const gzip = (): Middleware =>
  compress({ br: false, zstd: false, gzip: { flush: constants.Z_NO_FLUSH } });

export const headersOf = ({ code, params }: Problem): Record<string, string> =>
  code === 'tooFast' ? { 'Retry-After': String(params?.seconds) } : {};

/** Turns every failure into a `Problem`. */
export const problems =
  (log: Logger): Middleware =>
  async (ctx, next) => {
    try {
      await next();
      if (ctx.status >= 400 && !ctx.body) {
        const message = `Nothing answers ${ctx.method} at this address.`;
        throw refused('notFound', message, { status: ctx.status });
      }
    } catch (error) {
      const { problem, status } = asRefused(error, log);
      ctx.set(headersOf(problem));
      ctx.status = status;
      ctx.body = problem;
    }
  };

export const limit =
  (rateLimit: RateLimit, rate: Rate): Middleware =>
  async (ctx, next) => {
    await rateLimit(rate, ctx.req);
    await next();
  };

/** Starts a sender's requests one at a time, so that a burst of them keeps no move waiting. */
export function oneAtATime(proxies: number): Middleware {
  const yieldToMoves = createYieldQueue();
  return async (ctx, next) => {
    await yieldToMoves(rateKey(ctx.req, proxies));
    await next();
  };
}
