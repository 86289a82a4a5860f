import type { Context, Middleware } from 'koa';
import koaBody from 'koa-body';
import readRaw from 'raw-body';
import { LIMITS } from '../../protocol';
import { refused } from '../refused';

/** Nothing is lost by ignoring such a body, whatever its type. */
const EMPTY = /^\s*(\{\s*\}\s*)?$/;

const unreadable =
  (limit: number) =>
  (error: Error): never => {
    throw 'status' in error && error.status === 413
      ? refused('tooLarge', `A request's body may have at most ${limit} bytes.`)
      : refused('badRequest', 'The body is not a JSON object.');
  };

/** `curl -d` calls JSON a form, which makes the JSON the name of a field. */
const mislabeledJson = (ctx: Context) =>
  ctx.is('urlencoded') ? Object.keys(ctx.request.body).find((field) => /[{"]/.test(field)) : '';

const unparsedText = async ({ req }: Context, limit: number) =>
  req.readable ? readRaw(req, { limit, encoding: true }).catch(unreadable(limit)) : '';

/** Reads the body before any lock is taken, so that a slow upload holds up nobody. */
export function readBodyUpTo(limit: number): Middleware {
  const onError = unreadable(limit);
  const parseJsonOrForm = koaBody({ jsonLimit: limit, formLimit: limit, text: false, onError });
  return (ctx, next) =>
    parseJsonOrForm(ctx, async () => {
      if (!EMPTY.test(mislabeledJson(ctx) || (await unparsedText(ctx, limit)))) {
        const sent = ctx.request.type ? `as ${ctx.request.type.slice(0, 60)}` : 'with no type';
        const message = `The body was sent ${sent}: send JSON, with Content-Type: application/json.`;
        throw refused('badRequest', message, { status: 415 });
      }
      await next();
    });
}

export const readBody = readBodyUpTo(LIMITS.body);
