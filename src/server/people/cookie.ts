// The cookie holds the codes of the people who use a browser. Safari clears a site's script storage
// after a week without a visit, but not a cookie that the server has set and no script can read.
import type { Context } from 'koa';
import { PERSON_LIMITS } from '../../person-protocol';
import { findRecoveryCode } from '../../recovery-code';
import { entriesOf } from '../limits/senders';

const NAME = 'cordon';
/** In seconds. Browsers keep no cookie longer. */
const LIFETIME = 400 * 24 * 60 * 60;

export interface Codes {
  /** Of the person who is using the browser now. */
  current?: string;
  others: string[];
}

export function readCodes(ctx: Context): Codes {
  const [current, ...others] = (ctx.cookies.get(NAME) ?? '')
    .split('.', PERSON_LIMITS.inBrowser + 1)
    .map((text) => findRecoveryCode(text) ?? undefined);
  return { current, others: others.filter((code) => code !== undefined) };
}

/**
 * TLS ends at a proxy, which need not say so. A browser names the page's scheme in `Origin`, and a
 * forged header could only cost its sender their own cookie.
 */
const isHttps = (ctx: Context) =>
  ctx.get('Origin').startsWith('https:') ||
  entriesOf(ctx.get('X-Forwarded-Proto'))[0]?.toLowerCase() === 'https';

/** Also renews the cookie. Koa's own setter refuses `Secure` on a connection without TLS. */
export function writeCodes(ctx: Context, { current = '', others }: Codes): void {
  const value = [current, ...others].join('.');
  const attributes = `Max-Age=${value ? LIFETIME : 0}; Path=/api; HttpOnly; SameSite=Strict`;
  ctx.set('Set-Cookie', `${NAME}=${value}; ${attributes}${isHttps(ctx) ? '; Secure' : ''}`);
}
