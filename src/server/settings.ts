import { resolve } from 'node:path';
import { z } from 'zod';

export interface Settings {
  port: number;
  /** Every interface, if absent. */
  host?: string;
  dataDir: string;
  /** How many proxies stand in front. */
  proxies: number;
  /** Multiplies the pauses between bots' moves. */
  botPace: number;
}

/** Why the server cannot start, in one sentence that needs no stack trace. */
export class StartError extends Error {}

const numberLike = (pattern: RegExp, max: number) =>
  z.string().regex(pattern).transform(Number).pipe(z.number().max(max));

export function readSettings(env: Record<string, string | undefined>): Settings {
  function read<T>(name: string, fallback: T, schema: z.ZodType<T>, expected: string): T {
    if (!env[name]) return fallback;
    const { success, data } = schema.safeParse(env[name]);
    if (success) return data;
    throw new StartError(`${name} must be ${expected}, but it is ${JSON.stringify(env[name])}.`);
  }

  if (env.DATABASE_URL) {
    throw new StartError(
      'DATABASE_URL is not supported yet: unset it, and matches are kept in SQLite under DATA_DIR.',
    );
  }
  const proxies = z.union([numberLike(/^\d+$/, 9), z.stringbool().transform(Number)]);
  return {
    port: read('PORT', 8000, numberLike(/^\d+$/, 65_535), 'a whole number from 0 to 65535'),
    host: env.HOST || undefined,
    dataDir: resolve(env.DATA_DIR || 'data'),
    proxies: read('TRUST_PROXY', 0, proxies, 'true, false or a number of proxies up to 9'),
    botPace: read('BOT_PACE', 1, numberLike(/^\d*\.?\d+$/, 10), 'a number from 0 to 10'),
  };
}
