import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { ConnectionOptions } from 'node:tls';
import pg from 'pg';

/** One way to connect, as `pg` takes it. */
export interface Attempt {
  connectionString: string;
  ssl: ConnectionOptions | false;
}

type Environment = Record<string, string | undefined>;

/** For each `sslmode`, whether the first attempt and any second one use TLS. */
const MODES: Record<string, boolean[]> = {
  disable: [false],
  allow: [false, true],
  prefer: [true, false],
  require: [true],
  'verify-ca': [true],
  'verify-full': [true],
  /** `pg`'s own word for `require`. */
  'no-verify': [true],
};

/** What the older parameter `ssl` stands for. */
const SSL_FLAGS: Record<string, string> = {
  true: 'require',
  1: 'require',
  0: 'disable',
  false: 'disable',
  'no-verify': 'no-verify',
};

/** Each parameter that names a file, and the file in `~/.postgresql` that is its default. */
const FILES = {
  sslrootcert: 'root.crt',
  sslcrl: 'root.crl',
  sslcert: 'postgresql.crt',
  sslkey: 'postgresql.key',
};

/** `pg` would let these override the options that it is given. */
const TAKEN = ['ssl', 'sslmode', 'sslpassword', ...Object.keys(FILES)];

/**
 * The ways to connect, in order, that PostgreSQL's own programs would read from `url`. `pg` reads
 * them otherwise: even its `uselibpqcompat` has no `allow`, no fallback and no default files.
 */
export function attemptsFor(url: string, env: Environment = process.env): Attempt[] {
  const [address, query = ''] = url.split(/\?(.*)/);
  const parameters = new URLSearchParams(query);
  const setting = (name: string) => parameters.get(name) || env[`PG${name.toUpperCase()}`];
  const systemRoots = setting('sslrootcert') === 'system';
  const mode =
    parameters.get('sslmode') ||
    SSL_FLAGS[parameters.get('ssl') ?? ''] ||
    env.PGSSLMODE ||
    (systemRoots ? 'verify-full' : 'prefer');
  if (!Object.hasOwn(MODES, mode)) {
    throw new Error('sslmode must be disable, allow, prefer, require, verify-ca or verify-full');
  }
  if (systemRoots && mode !== 'verify-full') {
    throw new Error('sslrootcert=system needs sslmode=verify-full');
  }

  function read(name: keyof typeof FILES): Buffer | undefined {
    const usual = join(env.HOME ?? homedir(), '.postgresql', FILES[name]);
    const path = setting(name) || (existsSync(usual) ? usual : undefined);
    try {
      return path === undefined ? undefined : readFileSync(path);
    } catch (cause) {
      throw new Error(`${name} cannot be read (${(cause as Error).message})`, { cause });
    }
  }

  function tls(): ConnectionOptions {
    const ca = systemRoots || mode === 'no-verify' ? undefined : read('sslrootcert');
    return {
      ca,
      crl: ca && read('sslcrl'),
      cert: read('sslcert'),
      key: read('sslkey'),
      passphrase: parameters.get('sslpassword') ?? undefined,
      rejectUnauthorized: ca !== undefined || mode.startsWith('verify'),
      // Anyone can get a certificate from a public authority, so there the name always counts.
      ...(ca && mode !== 'verify-full' && { checkServerIdentity: () => undefined }),
    };
  }

  const rest = query.split('&').filter((pair) => !TAKEN.includes(pair.split('=')[0]));
  const connectionString = `${address}?${rest.join('&')}`;
  const onUnixSocket = new pg.Client({ connectionString, ssl: {} }).host.startsWith('/');
  return MODES[onUnixSocket ? 'disable' : mode].map((secure) => ({
    connectionString,
    ssl: secure && tls(),
  }));
}

/** `pg`'s message when the database has TLS switched off. */
const NO_TLS = 'The server does not support SSL connections';

/** Whether the database turned down this way to connect, rather than being away or busy. */
function isRejection(error: NodeJS.ErrnoException): boolean {
  // Class 28 is "invalid authorization", as from pg_hba.conf.
  if (error instanceof pg.DatabaseError) return error.code?.startsWith('28') ?? false;
  return error.message === NO_TLS || /CERT|CRL|SIGNATURE|^ERR_SSL/.test(error.code ?? '');
}

/** The first way to connect with which `connect` succeeds. */
export async function negotiate(url: string, connect: (attempt: Attempt) => Promise<void>) {
  const refusals = new Set<string>();
  const attempts = attemptsFor(url);
  for (const attempt of attempts) {
    try {
      await connect(attempt);
      return attempt;
    } catch (error) {
      if (!isRejection(error as Error)) throw error;
      refusals.add((error as Error).message);
    }
  }
  if (attempts.length > 1) refusals.delete(NO_TLS);
  throw new Error([...refusals].join('; '));
}
