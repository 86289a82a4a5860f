import { join } from 'node:path';
import Database from 'better-sqlite3';
import { DATABASE_FILE } from '../../server/sqlite/database';
import { joinMatch } from '../requests';
import type { ServerProcess } from '../server-process';
import { Meter, round, type Figures, type Harness } from './harness';
import { createMatch, playFlatOut } from './random-table';

const SIZES = [10_000, 100_000];
const LISTS = {
  'Open tables': '/api/tables',
  'Open tables of a game that has none': '/api/tables?game=the-cure',
  'Tables in play': '/api/tables?status=playing',
  'Stock list of unfinished matches': '/games/pandemic?isGameover=false',
};
const REQUESTS_A_ROUND = 25;
/** Of a finished match. Whole logs would take gigabytes. */
const MOVES_KEPT = 5;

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
    insert into moves select copy, state_id, entries from copies join moves on match_id = original
      where state_id <= ${MOVES_KEPT};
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

  async function compare(
    label: string,
    work: (server: ServerProcess, meter: Meter) => Promise<void>,
  ) {
    const meters = [new Meter(), new Meter()];
    for (let index = -1; index < rounds; index++) {
      for (const side of index % 2 ? [0, 1] : [1, 0]) {
        await work(servers[side], index < 0 ? new Meter() : meters[side]);
      }
    }
    const show = ([few, many]: number[]) => `${round(few)} / ${round(many)} = ${round(many / few)}`;
    figures[`${label}, ms`] = show(meters.map(({ perSecond }) => 1000 / perSecond));
    figures[`${label}, processor ms`] = show(meters.map(({ cpuMsEach }) => cpuMsEach));
  }

  await compare('A move', (server, meter) => harness.playBurst(server, meter));
  for (const [label, path] of Object.entries(LISTS)) {
    await compare(label, (server, meter) =>
      meter.measure(server, () => fetchOften(server.url + path)),
    );
  }
  return figures;
}
