import Database from 'better-sqlite3';
import { Kysely, SqliteDialect } from 'kysely';
import { SHORTEST_LISTING } from './listing';
import { migrate } from './migrate';
import { MIGRATIONS } from './schema';
import { TableSearch } from './table-search';

test('after an upgrade, the open tables are those whose people are there or just left', async () => {
  const database = new Database(':memory:');
  const db = new Kysely({ dialect: new SqliteDialect({ database }) });
  const released = Object.entries(MIGRATIONS).filter(([name]) => name < '004');
  await migrate(db, Object.fromEntries(released));
  const longAgo = Date.now() - SHORTEST_LISTING;
  const hosts = {
    a: { isConnected: true, awaySince: longAgo },
    b: { isConnected: false, awaySince: Date.now() },
    c: { isConnected: false, awaySince: longAgo },
  };
  const insert = database.prepare(
    `insert into matches values (?, ?, 'pandemic', 1, 1, 1, 0, 1, 0, 0)`,
  );
  for (const [id, presence] of Object.entries(hosts)) {
    const players = { 0: { id: 0, name: id, credentials: id, ...presence }, 1: { id: 1 } };
    insert.run(id.repeat(16), JSON.stringify({ gameName: 'pandemic', players }));
  }

  await migrate(db, MIGRATIONS);
  const { tables } = await new TableSearch(db).page({ limit: 5 });
  expect(tables.map(({ seats }) => seats[0].name)).toEqual(['b', 'a']);
});
