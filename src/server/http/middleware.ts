import { constants } from 'node:zlib';
import type { Middleware } from 'koa';
import koaBody from 'koa-body';
import compress from 'koa-compress';
import helmet from 'koa-helmet';
import type { Logger } from 'pino';
import { LIMITS } from '../../protocol';
import type { Rate, Spend } from '../rates';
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

/** Brotli costs too much to do for each request. */
export const gzip = (): Middleware =>
  compress({ br: false, zstd: false, gzip: { flush: constants.Z_NO_FLUSH } });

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
      if (problem.code === 'tooFast') ctx.set('Retry-After', String(problem.params?.seconds));
      ctx.status = status;
      ctx.body = problem;
    }
  };

export const limit =
  (spend: Spend, rate: Rate): Middleware =>
  async (ctx, next) => {
    await spend(rate, ctx.req);
    await next();
  };

/** It comes before the lock, so that a slow upload holds up nobody. */
export const readBody: Middleware = koaBody({
  jsonLimit: LIMITS.body,
  formLimit: LIMITS.body,
  text: false,
  onError(error) {
    throw 'status' in error && error.status === 413
      ? refused('tooLarge', `A request's body may have at most ${LIMITS.body} bytes.`)
      : refused('badRequest', 'The body is not a JSON object.');
  },
});
