import { resolve } from 'node:path';
import { z } from 'zod';
import { readHost, type Hosts } from './notices/hosts';

export interface Settings {
  port: number;
  /** Every interface, if absent. */
  host?: string;
  dataDir: string;
  /** With it, matches are kept in PostgreSQL and `dataDir` is unused. */
  databaseUrl?: string;
  /** How many proxies stand in front. */
  proxies: number;
  /** Pages besides the site's own that may use the API and sockets, as browsers name them. */
  origins: string[];
  /** The only origins that the server sends requests to. */
  noticeHosts: Hosts;
  /** Multiplies the pauses between bots' moves. */
  botPace: number;
  /** The share of their usual search that bots make. */
  botEffort: number;
  /** How long finished games are kept. For good, if absent. */
  keepGamesDays?: number;
  logLevel: string;
}

/** Why the server cannot start, in one sentence that needs no stack trace. */
export class StartError extends Error {}

const LOG_LEVELS = ['debug', 'info', 'error', 'silent'];

const numberLike = (pattern: RegExp, max: number) =>
  z.string().regex(pattern).transform(Number).pipe(z.number().max(max));

/** Returns the origin as a browser sends it: in lower case, with no default port and no slash. */
function readOrigin(typed: string): string {
  const fault = (advice: string) =>
    new StartError(
      `ORIGINS must be origins separated by commas, but it has ${JSON.stringify(typed)}: ${advice}.`,
    );
  if (typed.includes('*')) throw fault('name each origin, with no wildcard');
  if (!/^https?:\/\/[^;"']+$/i.test(typed) || !URL.canParse(typed)) {
    throw fault('write one like https://play.example or http://localhost:5173');
  }
  const { origin, href } = new URL(typed);
  if (href !== `${origin}/`) throw fault(`write only ${origin}, which allows every page there`);
  return origin;
}

function readNoticeHost(typed: string): Hosts {
  const hosts = readHost(typed);
  if (hosts) return hosts;
  throw new StartError(
    `NOTICE_HOSTS must be hosts separated by commas, but it has ${JSON.stringify(typed)}: write default, none, or one like ntfy.example.org, *.push.example.org or http://ntfy.lan:8080.`,
  );
}

export function readSettings(env: Record<string, string | undefined>): Settings {
  function read<T>(name: string, fallback: T, schema: z.ZodType<T>, expected: string): T {
    if (!env[name]) return fallback;
    const { success, data } = schema.safeParse(env[name]);
    if (success) return data;
    throw new StartError(`${name} must be ${expected}, but it is ${JSON.stringify(env[name])}.`);
  }

  // Its value is never repeated, since it holds a password.
  if (env.DATABASE_URL && !/^postgres(ql)?:\/\//.test(env.DATABASE_URL)) {
    throw new StartError('DATABASE_URL must look like postgres://user:password@host/database.');
  }
  const proxies = z.union([numberLike(/^\d+$/, 9), z.stringbool().transform(Number)]);
  const share = numberLike(/^\d*\.?\d+$/, 1).pipe(z.number().positive());
  const days = numberLike(/^[1-9]\d*$/, 36_500);
  return {
    port: read('PORT', 8000, numberLike(/^\d+$/, 65_535), 'a whole number from 0 to 65535'),
    host: env.HOST || undefined,
    dataDir: resolve(env.DATA_DIR || 'data'),
    databaseUrl: env.DATABASE_URL || undefined,
    proxies: read('TRUST_PROXY', 0, proxies, 'true, false or a number of proxies up to 9'),
    origins: (env.ORIGINS?.match(/[^\s,]+/g) ?? []).map(readOrigin),
    noticeHosts: (env.NOTICE_HOSTS?.match(/[^\s,]+/g) ?? ['default']).flatMap(readNoticeHost),
    botPace: read('BOT_PACE', 1, numberLike(/^\d*\.?\d+$/, 10), 'a number from 0 to 10'),
    botEffort: read('BOT_EFFORT', 1, share, 'a number above 0 and at most 1'),
    keepGamesDays: read<number | undefined>(
      'KEEP_GAMES_DAYS',
      undefined,
      days,
      'a whole number from 1 to 36500, or unset to keep games for good',
    ),
    logLevel: read('LOG_LEVEL', 'info', z.enum(LOG_LEVELS), `one of ${LOG_LEVELS.join(', ')}`),
  };
}
