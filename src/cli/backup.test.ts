import { execFile } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { launch } from '../server/testing/launch';
import { startSite, tempDir, visit } from '../server/testing/site';

const cordon = (args, env) =>
  new Promise((resolve) => {
    execFile(process.execPath, ['dist/node/cli.js', ...args], { env }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
const failure = (text) => ({ status: 1, stdout: '', stderr: expect.stringContaining(text) });

/** Drives and undoes until told to stop. An even state has the pawn at home. */
async function keepMoving({ mover }, going) {
  while (going()) {
    const move = mover.state._stateID % 2 ? { name: 'undo' } : { name: 'drive', to: 'chicago' };
    expect(await mover.move(move)).toMatchObject({ ok: true });
  }
}

test('a backup made during play has every move confirmed before it, and restores', async () => {
  const [DATA_DIR, file] = [tempDir(), join(tempDir(), 'backup.sqlite')];
  const server = launch({ DATA_DIR });
  const site = visit(await server.ready());
  const games = await Promise.all([1, 2, 3].map(() => site.pair()));
  const progress = () => games.map(({ mover }) => mover.state._stateID);
  for (const game of games) await keepMoving(game, () => game.mover.state._stateID < 5);

  let going = true;
  const playing = games.map((game) => keepMoving(game, () => going));
  const backup = await cordon(['backup', file], { DATA_DIR });
  going = false;
  await Promise.all(playing);
  expect(backup).toMatchObject({
    status: 0,
    stdout: `Saved 3 matches from ${DATA_DIR} in ${file}\n`,
  });
  expect(fs.statSync(file).mode & 0o777).toBe(0o600);
  expect(fs.readdirSync(join(file, '..'))).toEqual(['backup.sqlite']);

  expect(await cordon(['restore', file], { DATA_DIR })).toEqual(failure('so stop it first'));
  const newer = await site.open();
  // A kill leaves a write-ahead log, which must not be applied to the restored file.
  await server.end('SIGKILL');
  const { stdout } = await cordon(['restore', file, '--data-dir', DATA_DIR], {});
  expect(stdout).toContain(`Restored 3 matches to ${DATA_DIR}\n`);

  const restored = await startSite({ dataDir: DATA_DIR });
  expect((await restored.request(`/api/tables/${newer.matchID}`)).status).toBe(404);
  for (const [index, game] of games.entries()) {
    const mover = await restored.table(game).watch(game.mover.proof);
    const saved = mover.state._stateID;
    expect(saved).toBeGreaterThanOrEqual(5);
    expect(saved).toBeLessThanOrEqual(progress()[index]);
    await keepMoving({ mover }, () => mover.state._stateID < saved + 2);
  }
  await restored.stop();

  const replaced = join(stdout.match(/is now in (.*)/)[1], 'cordon.sqlite');
  expect((await cordon(['restore', replaced], { DATA_DIR })).stdout).toContain(
    'Restored 4 matches',
  );
});

test('what cannot be saved or restored is one sentence, and changes nothing', async () => {
  const site = await startSite();
  await site.open();
  await site.stop();
  const [DATA_DIR, folder] = [site.dataDir, tempDir()];
  const at = (name) => join(folder, name);
  const before = fs.readFileSync(join(DATA_DIR, 'cordon.sqlite'));
  fs.writeFileSync(at('cut'), before.subarray(0, before.length / 2));
  fs.writeFileSync(at('empty'), '');
  fs.writeFileSync(at('later'), before);
  new Database(at('later')).exec(`insert into kysely_migration values ('999', '2999')`).close();

  for (const [args, text, env] of [
    [['backup', at('cut')], 'exists already'],
    [['backup', at('no/file')], `there is no folder ${at('no')}.`],
    [['backup', at('new')], `there is no ${at('cordon.sqlite')}.`, { DATA_DIR: folder }],
    [['backup', at('new')], 'pg_dump', { DATABASE_URL: 'postgres:///cordon' }],
    [['restore', at('later')], 'pg_restore', { DATABASE_URL: 'postgres:///cordon' }],
    [['restore', at('new')], `there is no ${at('new')}.`],
    [['restore', folder], 'is a folder'],
    [['restore', at('cut')], `${at('cut')} is damaged`],
    [['restore', at('empty')], 'no database of Cordon'],
    [['restore', at('later')], 'later version'],
  ]) {
    expect(await cordon(args, { DATA_DIR, ...env })).toEqual(failure(text));
  }
  expect(fs.readdirSync(DATA_DIR)).toEqual(['cordon.sqlite', 'server.lock']);
  expect(fs.readFileSync(join(DATA_DIR, 'cordon.sqlite')).equals(before)).toBe(true);
});
