// Databases that released servers wrote, which every later version must open and play on.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { isDraft } from '../../games/core';
import { parseRecord, replay } from '../../records';
import { closeExpired } from '../clocks/expiry';
import { createLog } from '../monitoring/log';
import { DATABASE_FILE } from '../sqlite/database';
import { describeOnPostgres, newDatabase, runSql } from '../testing/postgres';
import { playOn, startSite, tempDir, until } from '../testing/site';
import { openBackend } from './backend';

const read = (file) => readFileSync(`src/server/testing/fixtures/${file}`, 'utf8');

function onSqlite(dump) {
  const dataDir = tempDir();
  new Database(join(dataDir, DATABASE_FILE)).exec(dump).close();
  return { dataDir };
}

/** The rows alone, in today's schema. */
async function onPostgres(dump) {
  const databaseUrl = await newDatabase();
  const { store, cluster } = await openBackend({ databaseUrl }, createLog('error', process.stderr));
  await cluster.leave();
  await store.disconnect();
  await runSql(dump.match(/^INSERT INTO (?!kysely).*$/gm).join('\n'), databaseUrl);
  return { databaseUrl };
}

async function opensAndPlaysOn(name, restore) {
  const { savedAt, running, drafts, finished } = JSON.parse(read(`${name}.json`));
  // By the true clock the matches are long expired.
  const [trueNow, age] = [Date.now, Date.now() - savedAt];
  jest.spyOn(Date, 'now').mockImplementation(() => trueNow() - age);
  const site = await startSite(await restore(read(`${name}.sql`)));
  const sitAt = ({ credentials, ...match }) =>
    site.table(match).watch({ playerID: '0', credentials });
  const recordOf = async ({ matchID }) =>
    (await site.request(`/api/tables/${matchID}/record`)).body;

  async function finish(match, player) {
    const { result } = await playOn(match.game, [player]);
    expect(replay(parseRecord(await recordOf(match))).match.G.result).toEqual(result);
  }

  for (const match of running) {
    const player = await sitAt(match);
    // A bot may have looked at the team plan since.
    expect(player.state.G).toMatchObject({ ...match.view, asides: expect.any(Number) });
    const [{ lines }] = player.all('chatHistory');
    expect(lines.map(({ payload }) => payload)).toEqual(match.chat);
    expect(await player.move({ name: 'undo' })).toMatchObject({ ok: true });
    await finish(match, player);
  }
  for (const match of drafts) {
    const player = await sitAt(match);
    expect(player.state.G).toMatchObject(match.view);
    await player.move({ name: 'chooseRole', role: 'medic' });
    await until(() => !isDraft(player.state.G));
    await finish(match, player);
  }
  await until(async () => {
    const unpacked = await site.store.listMatches({ where: { unpacked: true } });
    return finished.every(({ matchID }) => !unpacked.includes(matchID));
  });
  await closeExpired(site.matches, trueNow() + 9999 * 86_400_000);
  for (const match of finished) {
    expect((await sitAt(match)).state.G.result).toEqual(match.result);
    expect(await recordOf(match)).toMatchObject(match.record);
  }
  expect(site.errors).toEqual([]);
}

test.each(['every-snapshot', 'lagging-snapshot'])('the sample %s opens and plays on', (name) =>
  opensAndPlaysOn(name, onSqlite),
);

describeOnPostgres('on PostgreSQL', () => {
  test('the rows of a sample open and play on', () =>
    opensAndPlaysOn('every-snapshot', onPostgres));
});
