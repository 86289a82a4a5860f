import type { IncomingMessage } from 'node:http';
import type { Middleware } from 'koa';
import type { Logger } from 'pino';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { entriesOf } from '../limits/senders';
import { refused } from '../refused';
import type { Settings } from '../settings';

/** Enough to show a host what is wrong, and too few for a stranger to fill the log. */
const LOGGED_REFUSALS = { points: 30, duration: 60 };
const LONGEST_LOGGED_HEADER = 300;
/** In seconds. Chromium keeps no answer longer. */
const PREFLIGHT_KEPT = 7200;

/** Which pages may use the API and the sockets: the site's own, and those of `ORIGINS`. */
export class Origins {
  readonly listed: string[];
  private readonly trustsProxy: boolean;
  private readonly logged = new RateLimiterMemory(LOGGED_REFUSALS);

  constructor(
    { origins, proxies }: Pick<Settings, 'origins' | 'proxies'>,
    private readonly log: Logger,
  ) {
    this.listed = origins;
    this.trustsProxy = proxies > 0;
  }

  /** A browser always names the page's origin when it differs from ours. Other clients need not. */
  allows(request: IncomingMessage): boolean {
    const { origin } = request.headers;
    if (origin === undefined) return true;
    if (!URL.canParse(origin)) return false;
    const page = new URL(origin);
    // As a URL of the page's scheme, a host loses its capitals and its default port.
    const ours = this.hostsOf(request).map((host) => `${page.protocol}//${host}`);
    return (
      this.listed.includes(page.origin) ||
      ours.some((url) => URL.canParse(url) && new URL(url).host === page.host)
    );
  }

  /** The origin at which the request's sender is using the site. */
  siteOf(request: IncomingMessage): string {
    const { origin = '' } = request.headers;
    const candidates = this.hostsOf(request).map((host) => `http://${host}`);
    if (this.allows(request)) candidates.unshift(origin);
    return new URL(candidates.find((url) => URL.canParse(url)) ?? 'http://localhost').origin;
  }

  logRefusal(request: IncomingMessage): void {
    const cut = (text = '') => text.slice(0, LONGEST_LOGGED_HEADER);
    const seen = { origin: cut(request.headers.origin), hosts: this.hostsOf(request).map(cut) };
    this.logged.consume('all').then(
      () => this.log.info(seen, 'Refused an origin that is neither the site’s own nor in ORIGINS'),
      () => {},
    );
  }

  /** Logs the request's origin, and returns the refusal. */
  refuse(request: IncomingMessage) {
    this.logRefusal(request);
    const message = 'This origin is not allowed: the server’s ORIGINS setting must list it.';
    return refused('badRequest', message, { status: 403 });
  }

  /** Each proxy appends to `X-Forwarded-Host`, so the first entry is the browser's. */
  private hostsOf({ headers }: IncomingMessage): string[] {
    const forwarded = this.trustsProxy ? entriesOf(headers['x-forwarded-host']).slice(0, 1) : [];
    return [...forwarded, ...(headers.host ? [headers.host] : [])];
  }
}

/** Adds to boardgame.io's CORS middleware, which comes later and allows the listed origins. */
export const crossOrigin =
  (origins: Origins): Middleware =>
  (ctx, next) => {
    const isPreflight = ctx.method === 'OPTIONS' && ctx.get('Access-Control-Request-Method');
    if (origins.listed.includes(ctx.get('Origin'))) {
      if (isPreflight) ctx.set('Access-Control-Max-Age', String(PREFLIGHT_KEPT));
      else ctx.set('Access-Control-Expose-Headers', 'Content-Disposition, Date, Retry-After');
    } else if (!origins.allows(ctx.req)) {
      if (isPreflight) throw origins.refuse(ctx.req);
      // A GET has no preflight: the browser itself keeps the answer from the page.
      if (ctx.method === 'GET') origins.logRefusal(ctx.req);
    }
    return next();
  };
