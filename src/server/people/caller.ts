// Who a request comes from, by its cookie.
import type { Context } from 'koa';
import type { Services } from '../http/services';
import { refused } from '../refused';
import { readCodes } from './cookie';
import { noPerson, type Caller } from './people';

type Dependencies = Pick<Services, 'people' | 'origins' | 'rateLimit'>;

/**
 * `SameSite` lets the cookie through from another port or subdomain, so only the site's own pages
 * may use it. Over plain HTTP browsers send no `Sec-Fetch-Site`. There, a page in `ORIGINS` is kept
 * out by CORS, which allows no credentials: it can read no answer, and send no JSON.
 */
export function checkOwnPage(ctx: Context, { origins }: Pick<Services, 'origins'>): void {
  ctx.set('Cache-Control', 'no-store');
  const site = ctx.get('Sec-Fetch-Site');
  if (site ? !['same-origin', 'none'].includes(site) : !origins.allows(ctx.req)) {
    const message = 'Only the site’s own pages may act for a person.';
    throw refused('badRequest', message, { status: 403 });
  }
  if (ctx.method === 'POST' && ctx.request.type !== 'application/json') {
    const message = 'Send JSON, with Content-Type: application/json.';
    throw refused('badRequest', message, { status: 415 });
  }
}

/** For a code from the cookie. One that is nobody's counts as a guess. */
async function personWith(ctx: Context, { people, rateLimit }: Dependencies, code: string) {
  const person = await people.find(code);
  if (!person) await rateLimit('guesses', ctx.req);
  return person;
}

export async function callerOf(ctx: Context, services: Dependencies): Promise<Caller | null> {
  checkOwnPage(ctx, services);
  const { current } = readCodes(ctx);
  return (current && (await personWith(ctx, services, current))) || null;
}

/** The other people whom the browser remembers. */
export async function othersIn(ctx: Context, services: Dependencies): Promise<Caller[]> {
  const found = readCodes(ctx).others.map((code) => personWith(ctx, services, code));
  return (await Promise.all(found)).filter((other) => other !== undefined);
}

export async function requireCaller(ctx: Context, services: Dependencies): Promise<Caller> {
  const caller = await callerOf(ctx, services);
  if (!caller) throw noPerson();
  return caller;
}
