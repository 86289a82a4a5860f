import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { POSTGRES_MIGRATIONS } from '../postgres/schema';
import { Database as Postgres } from '../postgres/database';
import { DATABASE_FILE } from '../sqlite/database';
import { describeOnPostgres, newDatabase, runSql } from '../testing/postgres';
import { startSite, tempDir } from '../testing/site';
import { readMetadata } from './key-hashes';
import { migrate } from './migrate';
import { MIGRATIONS } from './schema';

const read = (file) => readFileSync(`src/server/testing/fixtures/${file}`, 'utf8');
const DUMP = read('every-snapshot.sql');
const { running, drafts, finished } = JSON.parse(read('every-snapshot.json'));
const SEATS = [...running, ...drafts, ...finished].map(({ matchID, credentials }) => ({
  matchID,
  credentials,
}));

// Or the matches would be long expired.
const TOUCH = `update matches set updated_at = ${Date.now()};`;
const TICKET = 'a-ticket-of-the-old-kind';
const ADD_TICKET = `insert into tickets values ('${TICKET}', '{}', '"Ana"', 1, 1, 1,
  '${JSON.stringify({ ...SEATS[0], playerID: '0' })}');`;

async function upgrades(place, readStored) {
  const site = await startSite(place);
  const { seat } = (await site.request('/api/quick/poll', { ticket: TICKET })).body;
  const { seats } = (await site.request('/api/seats', { seats: [...SEATS, seat] })).body;
  expect(seats.map(({ playerID }) => playerID)).toEqual(Array(SEATS.length + 1).fill('0'));
  await site.stop();

  const stored = await readStored();
  expect(stored).toContain(SEATS[0].matchID);
  const keys = [TICKET, ...SEATS.map(({ credentials }) => credentials)];
  expect(keys.filter((key) => stored.includes(key))).toEqual([]);
}

test('an SQLite file keeps its seats, and no byte of their credentials', () => {
  const dataDir = tempDir();
  new Database(join(dataDir, DATABASE_FILE)).exec(DUMP + TOUCH + ADD_TICKET).close();
  const readFile = (name) => readFileSync(join(dataDir, name), 'latin1');
  return upgrades({ dataDir }, () => readdirSync(dataDir).map(readFile).join());
});

describeOnPostgres('on PostgreSQL', () => {
  test('a database keeps its seats, and none of their credentials', async () => {
    const databaseUrl = await newDatabase();
    const { kysely } = await Postgres.open(databaseUrl);
    const all = Object.entries({ ...MIGRATIONS, ...POSTGRES_MIGRATIONS });
    await migrate(kysely, Object.fromEntries(all.filter(([name]) => name < '006')));
    await kysely.destroy();
    await runSql(
      DUMP.match(/^INSERT INTO (?!kysely).*$/gm).join('\n') + TOUCH + ADD_TICKET,
      databaseUrl,
    );
    const query = 'select m::text from matches m union all select t::text from tickets t';
    await upgrades({ databaseUrl }, async () => JSON.stringify(await runSql(query, databaseUrl)));
  });
});

test('every place where a match held a key gets its hash', () => {
  const person = { name: 'Ana', credentials: 'secret' };
  const old = { players: { 0: person }, leavers: { 1: person }, expected: { 1: person } };
  const hashed = readMetadata(JSON.stringify({ ...old, removed: [person], screenKey: 'secret' }));
  expect(JSON.stringify(hashed)).not.toContain('secret');
  expect(readMetadata(JSON.stringify(hashed))).toEqual(hashed);
});
