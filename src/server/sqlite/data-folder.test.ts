import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { onCleanup, startSite, tempDir, until } from '../testing/site';

const PAGE = 4096;
const JUNK = 'not a database, but long enough to be read as one. '.repeat(4);

/** A stopped server's folder with one match in it. */
async function usedFolder() {
  const site = await startSite();
  const { matchID } = await site.open();
  await site.stop();
  return { dataDir: site.dataDir, matchID, file: join(site.dataDir, 'cordon.sqlite') };
}

function run(file, sql) {
  const database = new Database(file);
  const result = database.prepare(sql);
  const value = result.reader ? result.pluck().get() : result.run();
  database.close();
  return value;
}

const rootOf = (file, name) =>
  run(file, `select rootpage from sqlite_schema where name = '${name}'`);

/** The very last page may be the tail of a long value, which has no structure that SQLite can check. */
const lastLeafOf = (file) => run(file, `select max(pageno) from dbstat where pagetype = 'leaf'`);

function zeroPage(file, page) {
  const handle = fs.openSync(file, 'r+');
  fs.writeSync(handle, Buffer.alloc(PAGE), 0, PAGE, (page - 1) * PAGE);
  fs.closeSync(handle);
}

const DAMAGED =
  /: cordon.sqlite is damaged \(.+\): put a backup in its place with cordon restore\.$/;

test.each([
  ['is no database', (file) => fs.writeFileSync(file, JUNK), DAMAGED],
  ['is cut short', (file) => fs.truncateSync(file, 5 * PAGE), DAMAGED],
  ...['matches', 'moves', 'matches_open'].map((name) => [
    `has a zeroed root page of ${name}`,
    (file) => zeroPage(file, rootOf(file, name)),
    DAMAGED,
  ]),
  ['has a zeroed last leaf', (file) => zeroPage(file, lastLeafOf(file)), DAMAGED],
  [
    'lacks a table',
    (file) => run(file, 'drop table chat'),
    /: cordon.sqlite cannot be used \(no such table: chat\)\.$/,
  ],
  [
    'is from a later version',
    (file) => run(file, `insert into kysely_migration values ('999-later', '2999-01-01')`),
    /: cordon.sqlite cannot be used \(.*later version.*999-later\)\.$/,
  ],
  [
    'is a folder',
    (file) => (fs.rmSync(file), fs.mkdirSync(file)),
    /: cordon.sqlite cannot be used \(unable to open database file\)\.$/,
  ],
  [
    'is gone, but not its log',
    (file) => fs.renameSync(file, `${file}-wal`),
    /: cordon.sqlite is missing or empty, though cordon.sqlite-wal is not/,
  ],
])('a database that %s stops the start, and is left as it is', async (_, spoil, sentence) => {
  const { dataDir, file } = await usedFolder();
  spoil(file);
  const contents = () =>
    fs
      .readdirSync(dataDir, { withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ name }) => [name, fs.statSync(join(dataDir, name)).size]);
  const before = contents();
  await expect(startSite({ dataDir })).rejects.toThrow(sentence);
  expect(contents()).toEqual(before);
});

// Root may write any file, unless it gives up that right.
const asOwner = process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-dac_override'] : [];

test.each(['cordon.sqlite', 'cordon.sqlite-wal', 'cordon.sqlite-shm', 'server.lock', ''])(
  'a read-only DATA_DIR/%s stops the start',
  async (name) => {
    const { dataDir } = await usedFolder();
    const path = join(dataDir, name);
    if (name) fs.appendFileSync(path, '');
    fs.chmodSync(path, 0o500);
    onCleanup(() => fs.chmodSync(path, 0o700));
    const [program, ...args] = [...asOwner, process.execPath, 'dist/node/server.js'];
    const env = { PATH: process.env.PATH, HOST: '127.0.0.1', PORT: '0', DATA_DIR: dataDir };
    expect(spawnSync(program, args, { env, encoding: 'utf8', timeout: 30_000 })).toMatchObject({
      status: 1,
      stderr: `Matches cannot be kept in DATA_DIR, ${dataDir}: ${name || 'the folder'} cannot be written (EACCES): check its owner and its permissions.\n`,
    });
  },
);

test('a damaged server.lock or log index is made anew', async () => {
  const { dataDir, matchID } = await usedFolder();
  for (const name of ['server.lock', 'cordon.sqlite-shm'])
    fs.writeFileSync(join(dataDir, name), JUNK);
  const site = await startSite({ dataDir });
  expect(await site.table({ matchID }).join('0')).toMatchObject({ playerID: '0' });
  const second = new Database(join(dataDir, 'server.lock'), { timeout: 0 });
  onCleanup(() => second.close());
  expect(() => second.exec('begin exclusive')).toThrow('locked');
});

test('a server.lock that is a folder is named', async () => {
  const dataDir = tempDir();
  fs.mkdirSync(join(dataDir, 'server.lock'));
  await expect(startSite({ dataDir })).rejects.toThrow(': server.lock cannot be used');
});

test.each([
  ['is deleted', (file) => fs.rmSync(file)],
  ['loses its log', (file) => fs.rmSync(`${file}-wal`)],
  ['is damaged', (file, page) => zeroPage(file, page)],
])('/healthz fails once the database %s', async (_, spoil) => {
  const { dataDir, file } = await usedFolder();
  const page = rootOf(file, 'matches');
  const site = await startSite({ dataDir });
  const health = async () => (await site.request('/healthz')).status;
  expect(await health()).toBe(200);
  spoil(file, page);
  await until(async () => (await health()) === 503);
});
