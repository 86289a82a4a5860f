// Each URL is given to PostgreSQL's own psql and to Cordon, which must connect in the same way.
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { findPostgres, ThrowawayPostgres } from '../../stress/postgres';
import { startSite, until } from '../testing/site';
import { Database } from './database';
import { attemptsFor } from './tls';

const IS_ENCRYPTED = 'select ssl from pg_stat_ssl where pid = pg_backend_pid()';
/** Each user may connect only as its name says. */
const HBA = `
  local     all all    trust
  host      all cordon 127.0.0.1/32 scram-sha-256
  hostssl   all secure 127.0.0.1/32 trust
  hostnossl all plain  127.0.0.1/32 trust
  hostssl   all holder 127.0.0.1/32 cert`;

(findPostgres() ? describe : describe.skip)('with a self-signed certificate', () => {
  let postgres;
  const at = (name) => join(postgres.folder, name);
  const urlWith = (query) => `${postgres.url}?${query.replaceAll('DIR', postgres.folder)}`;
  const psql = (url, sql) =>
    spawnSync(join(findPostgres(), 'psql'), ['-XAtw', '-c', sql, url], { encoding: 'utf8' });

  function selfSign(name, subject) {
    const request = 'req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256'.split(' ');
    const files = ['-keyout', at(`${name}.key`), '-out', at(`${name}.crt`)];
    execFileSync('openssl', [...request, '-subj', `/CN=${subject}`, ...files], { stdio: 'pipe' });
  }

  async function restart(ssl) {
    await postgres.stop('cleanly');
    await postgres.start(
      ...['-k', postgres.folder, `--ssl=${ssl}`, `--ssl_ca_file=${at('client.crt')}`],
      ...[`--ssl_cert_file=${at('server.crt')}`, `--ssl_key_file=${at('server.key')}`],
    );
  }

  beforeAll(async () => {
    postgres = await ThrowawayPostgres.create();
    psql(postgres.url, 'create user secure; create user plain; create user holder');
    selfSign('server', 'localhost');
    selfSign('stranger', 'localhost');
    selfSign('client', 'holder');
    const { uid, gid } = fs.statSync(postgres.folder);
    fs.chownSync(at('server.key'), uid, gid);
    fs.writeFileSync(at('data/pg_hba.conf'), HBA);
    await restart('on');
  });
  afterAll(() => postgres?.destroy());

  async function outcomes(query) {
    const theirs = { t: 'TLS', f: 'plain' }[psql(urlWith(query), IS_ENCRYPTED).stdout.trim()];
    const database = await Database.open(urlWith(query)).catch(() => null);
    const ours = database && ((await database.query(IS_ENCRYPTED)).rows[0].ssl ? 'TLS' : 'plain');
    await database?.kysely.destroy();
    return { psql: theirs ?? 'refused', cordon: ours ?? 'refused' };
  }
  const agreeOn = async (query, outcome) =>
    expect(await outcomes(query)).toEqual({ psql: outcome, cordon: outcome });

  test.each([
    ['', 'TLS'],
    ['user=plain', 'plain'],
    ['ssl=true', 'TLS'],
    ['sslmode=disable', 'plain'],
    ['sslmode=disable&user=secure', 'refused'],
    ['sslmode=allow', 'plain'],
    ['sslmode=allow&user=secure', 'TLS'],
    ['sslmode=prefer&sslrootcert=DIR/stranger.crt', 'plain'],
    ['sslmode=require', 'TLS'],
    ['sslmode=require&user=plain', 'refused'],
    ['sslmode=require&sslrootcert=DIR/server.crt', 'TLS'],
    ['sslmode=require&sslrootcert=DIR/stranger.crt', 'refused'],
    ['sslmode=require&host=DIR', 'plain'],
    ['sslmode=require&user=holder', 'refused'],
    ['sslmode=require&user=holder&sslcert=DIR/client.crt&sslkey=DIR/client.key', 'TLS'],
    ['sslmode=verify-ca', 'refused'],
    ['sslmode=verify-ca&sslrootcert=DIR/server.crt', 'TLS'],
    ['sslmode=verify-ca&sslrootcert=DIR/stranger.crt', 'refused'],
    ['sslmode=verify-full&host=localhost', 'refused'],
    ['sslmode=verify-full&host=localhost&sslrootcert=DIR/server.crt', 'TLS'],
    ['sslmode=verify-full&host=localhost&sslrootcert=DIR/missing.crt', 'refused'],
    ['sslmode=verify-full&host=localhost&sslrootcert=system', 'refused'],
    ['sslmode=verify-full&sslrootcert=DIR/server.crt', 'refused'],
    ['sslmode=required', 'refused'],
  ])('?%s is %s', agreeOn);

  test('the variables and the default files count too', () => {
    fs.mkdirSync(at('.postgresql'));
    fs.copyFileSync(at('server.crt'), at('.postgresql/root.crt'));
    const checkedBy = (name) => [
      { ssl: { ca: fs.readFileSync(at(name)), rejectUnauthorized: true } },
    ];
    const env = { HOME: postgres.folder, PGSSLMODE: 'require' };
    expect(attemptsFor(postgres.url, env)).toMatchObject(checkedBy('server.crt'));
    env.PGSSLROOTCERT = at('stranger.crt');
    expect(attemptsFor(postgres.url, env)).toMatchObject(checkedBy('stranger.crt'));
  });

  test('a refusal is one sentence', async () => {
    await expect(startSite({ databaseUrl: urlWith('sslmode=verify-full') })).rejects.toThrow(
      /^Matches cannot be kept in the database at DATABASE_URL: self.signed certificate\.$/,
    );
  });

  test('once TLS is switched off, prefer goes on without it and require does not', async () => {
    const site = await startSite({ databaseUrl: urlWith('sslmode=prefer') });
    const { matchID } = await site.open();
    await restart('off');
    await until(async () => (await site.request('/healthz')).status === 200);
    expect((await site.table({ matchID }).sit('0')).state._stateID).toBe(0);
    await agreeOn('sslmode=require', 'refused');
  });
});
