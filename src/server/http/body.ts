import type { Context, Middleware } from 'koa';
import koaBody from 'koa-body';
import readRaw from 'raw-body';
import { LIMITS } from '../../protocol';
import { refused } from '../refused';

/** Nothing is lost by ignoring such a body, whatever its type. */
const EMPTY = /^\s*(\{\s*\}\s*)?$/;

function unreadable(error: Error): never {
  throw 'status' in error && error.status === 413
    ? refused('tooLarge', `A request's body may have at most ${LIMITS.body} bytes.`)
    : refused('badRequest', 'The body is not a JSON object.');
}

const parseJsonOrForm = koaBody({
  jsonLimit: LIMITS.body,
  formLimit: LIMITS.body,
  text: false,
  onError: unreadable,
});

/** `curl -d` calls JSON a form, which makes the JSON the name of a field. */
const mislabeledJson = (ctx: Context) =>
  ctx.is('urlencoded') ? Object.keys(ctx.request.body).find((field) => /[{"]/.test(field)) : '';

const unparsedText = async ({ req }: Context) =>
  req.readable ? readRaw(req, { limit: LIMITS.body, encoding: true }).catch(unreadable) : '';

/** Reads the body before any lock is taken, so that a slow upload holds up nobody. */
export const readBody: Middleware = (ctx, next) =>
  parseJsonOrForm(ctx, async () => {
    if (!EMPTY.test(mislabeledJson(ctx) || (await unparsedText(ctx)))) {
      const sent = ctx.request.type ? `as ${ctx.request.type.slice(0, 60)}` : 'with no type';
      const message = `The body was sent ${sent}: send JSON, with Content-Type: application/json.`;
      throw refused('badRequest', message, { status: 415 });
    }
    await next();
  });
