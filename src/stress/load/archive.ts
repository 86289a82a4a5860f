import { join } from 'node:path';
import Database from 'better-sqlite3';
import { DATABASE_FILE } from '../../server/sqlite/database';
import { joinMatch } from '../requests';
import type { ServerProcess } from '../server-process';
import { compare, type Figures, type Harness } from './harness';
import { withPacked } from './packed';
import { createMatch, playFlatOut } from './random-table';

const SIZES = [10_000, 100_000];
const LISTS = {
  'Open tables': '/api/tables',
  'Open tables of a game that has none': '/api/tables?game=the-cure',
  'Tables in play': '/api/tables?status=playing',
  'Stock list of unfinished matches': '/games/pandemic?isGameover=false',
};
const REQUESTS_A_ROUND = 25;

/** Copies a finished match nine times for each copy of an open one, up to `size` in all. */
function multiply(dataDir: string, size: number, originals: { open: string; finished: string }) {
  const database = new Database(join(dataDir, DATABASE_FILE));
  // A write-ahead log would have all of it written twice.
  database.pragma('journal_mode = DELETE');
  database.pragma('synchronous = OFF');
  database.pragma('cache_size = -200000');
  database.exec(`
    begin;
    create temp table copies as
      with recursive numbers (n) as (select 3 union all select n + 1 from numbers where n < ${size})
      select n, lower(hex(randomblob(8))) as copy,
        iif(n % 10, '${originals.finished}', '${originals.open}') as original from numbers;
    insert into matches select copy, metadata, game, created_at - n, updated_at - n,
      listed, finished, open, deserted, 0, ${Number.MAX_SAFE_INTEGER}, version
      from copies join matches on id = original;
    insert into states select copy, kind, state from copies join states on match_id = original;
    insert into packed_matches select copy, state, history
      from copies join packed_matches on match_id = original;
    commit`);
  database.close();
}

async function serverWith(harness: Harness, size: number): Promise<ServerProcess> {
  const DATA_DIR = harness.folder();
  const server = await harness.cordon({ DATA_DIR });
  const [table] = await harness.tables(server, 1);
  await playFlatOut([table], Infinity);
  const open = await createMatch(server.url);
  await joinMatch(`${server.url}/games/pandemic/${open}`, 'Host');
  await server.stop('SIGTERM');
  await withPacked({ dataDir: DATA_DIR }, async () => {});
  multiply(DATA_DIR, size, { open, finished: table.matchID });
  return server.start();
}

async function fetchOften(url: string): Promise<number> {
  for (let count = 0; count < REQUESTS_A_ROUND; count++) {
    const response = await fetch(url, { headers: { 'accept-encoding': 'identity' } });
    if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
    await response.arrayBuffer();
  }
  return REQUESTS_A_ROUND;
}

export async function archive(harness: Harness, { rounds }: { rounds: number }): Promise<Figures> {
  const servers = [await serverWith(harness, SIZES[0]), await serverWith(harness, SIZES[1])];
  const figures: Figures = { 'Each, with 10,000 / 100,000 stored': 'ratio (target: at most 1.5)' };

  const moves = await compare('A move', servers, rounds, (server, meter) =>
    harness.playBurst(server, meter),
  );
  Object.assign(figures, moves);
  for (const [label, path] of Object.entries(LISTS)) {
    const list = await compare(label, servers, rounds, (server, meter) =>
      meter.measure(server, () => fetchOften(server.url + path)),
    );
    Object.assign(figures, list);
  }
  return figures;
}
