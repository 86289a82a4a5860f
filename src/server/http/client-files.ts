import { extname } from 'node:path';
import type { Middleware } from 'koa';
import send from 'koa-send';
import { refused } from '../refused';

const ROUTED = /^\/(api|games|healthz|metrics)(\/|$)/i;

/** Serves the built client. Any path that names no file is a page, which `index.html` draws. */
export const clientFiles =
  (root: string): Middleware =>
  async (ctx, next) => {
    if (ROUTED.test(ctx.path) || !['GET', 'HEAD'].includes(ctx.method)) return next();
    const path = extname(ctx.path) ? ctx.path : '/index.html';
    // koa-send picks the copy that the build has compressed.
    ctx.vary('Accept-Encoding');
    const sent = await send(ctx, path, { root }).catch((error: { status?: number }) => {
      if (!error.status || error.status >= 500) throw error;
    });
    if (!sent) throw refused('notFound', 'There is no such file.');
    // The name of an asset changes with its contents.
    const hashed = path.startsWith('/assets/');
    ctx.set('Cache-Control', hashed ? 'public, max-age=31536000, immutable' : 'no-cache');
  };
