import { randomBytes } from 'node:crypto';
import pg from 'pg';
import { findPostgres, ThrowawayPostgres } from '../../stress/postgres';
import { onCleanup } from './site';

let serverUrl = process.env.TEST_DATABASE_URL;

export async function runSql(text, url = serverUrl) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

/** An empty database that lasts for one test. */
export async function newDatabase(options = '') {
  const url = new URL(serverUrl);
  const name = `cordon_test_${randomBytes(6).toString('hex')}`;
  await runSql(`create database ${name} ${options}`);
  onCleanup(() => runSql(`drop database ${name} with (force)`));
  url.pathname = name;
  return url.href;
}

/** Uses the server at TEST_DATABASE_URL, which CI sets, or else starts one if it can. */
export function describeOnPostgres(name, tests) {
  if (process.env.TEST_DATABASE_URL) return describe(name, tests);
  if (!findPostgres()) {
    process.stderr.write(
      `SKIPPED "${name}": PostgreSQL is not installed, and TEST_DATABASE_URL is not set.\n`,
    );
    return describe.skip(name, tests);
  }
  return describe(name, () => {
    let postgres;
    beforeAll(async () => {
      postgres = await ThrowawayPostgres.create();
      serverUrl = postgres.url;
    });
    afterAll(() => postgres?.destroy());
    tests();
  });
}
