// The built server on a disk whose syncs can be held, failed and cut off: see watched-disk.c.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { launch } from '../testing/launch';
import { onCleanup, startSite, tempDir, until, visit } from '../testing/site';

const END = { name: 'endActions' };
const ROAD = { name: 'drive', to: 'chicago' };

async function startOnWatchedDisk() {
  const [DISK, parent] = [tempDir(), fs.realpathSync(tempDir())];
  const at = (name) => join(DISK, name);
  execFileSync('cc', [
    '-shared',
    '-fPIC',
    '-o',
    at('disk.so'),
    'src/server/testing/watched-disk.c',
  ]);
  fs.mkdirSync(at('kept'));
  fs.writeFileSync(at('log'), '');
  const DATA_DIR = join(parent, 'new/data');
  const server = launch({ DATA_DIR, DISK, LD_PRELOAD: at('disk.so') });
  const site = visit(await server.ready());
  const syncs = () => fs.readFileSync(at('log'), 'utf8').split('\n').slice(0, -1);

  function begin(mode) {
    fs.writeFileSync(at(mode), '');
    const end = () => fs.rmSync(at(mode), { force: true });
    onCleanup(end);
    return end;
  }

  /** Starts `write`, and returns while its sync is held. */
  async function hold(write) {
    const [release, before] = [begin('hold'), syncs().length];
    const held = { answered: false, finish: () => (release(), answer) };
    const answer = write().finally(() => (held.answered = true));
    await until(() => syncs().length > before || held.answered);
    return held;
  }

  async function afterPowerCut() {
    await server.end('SIGKILL');
    return startSite({ dataDir: at('kept') });
  }
  return { ...site, parent, syncs, begin, hold, afterPowerCut };
}

const chat = (player, matchID) => {
  const message = { id: 'x', sender: `${player.seat}`, payload: 'hello' };
  return player.ask('chat', matchID, message, player.proof.credentials);
};

(process.platform === 'linux' ? describe : describe.skip)('on SQLite', () => {
  test('no write is answered or shown before its sync, and each outlasts a power cut', async () => {
    const site = await startOnWatchedDisk();
    const game = await site.pair();
    const table = await site.open({ numPlayers: 4, setupData: {} });
    const host = await table.join('0');
    const subscribers = [await game.watch(), await table.watch()];
    const lists = async ({ request }) => [
      (await request('/games/pandemic')).body.matches.map(({ matchID }) => matchID).sort(),
      (await request(`/api/tables/${table.matchID}`)).body.seats.map(({ name }) => name),
    ];
    async function everythingShown() {
      const shown = await lists(site);
      for (const subscriber of subscribers) await subscriber.flush();
      return [shown, subscribers.map(({ heard }) => heard.length)];
    }

    for (const write of [
      () => site.open(),
      () => table.join('1'),
      () => site.lobby.leaveMatch('pandemic', table.matchID, host),
      () => game.mover.move(ROAD),
      () => chat(game.other, game.matchID),
    ]) {
      const before = await everythingShown();
      const held = await site.hold(write);
      expect(await everythingShown()).toEqual(before);
      expect(held.answered).toBe(false);
      await held.finish();
      expect(await everythingShown()).not.toEqual(before);
    }

    const confirmed = await lists(site);
    const later = await site.afterPowerCut();
    expect(await lists(later)).toEqual(confirmed);
    const visitor = await later.table(game).watch();
    expect(visitor.state).toEqual(subscribers[0].state);
    expect(visitor.all('chatHistory')).toMatchObject([{ lines: [{ payload: 'hello' }] }]);
  });

  test('moves that wait share a sync, and a newcomer to their match waits for it', async () => {
    const site = await startOnWatchedDisk();
    const [first, ...games] = await Promise.all([1, 2, 3, 4, 5].map(() => site.pair()));
    const newcomer = await site.connect('pandemic');
    const before = site.syncs().length;
    const held = await site.hold(() => first.mover.move(END));
    const answers = games.map(({ mover }) => mover.move(END));
    const synced = newcomer.ask('sync', first.matchID, null);
    // The other player's line is free, and its answer shows that the server has read all lines.
    for (const { other } of [...games, first]) await other.flush();
    expect(newcomer.heard).toEqual([]);
    await held.finish();
    expect(await Promise.all(answers)).toEqual(games.map(() => ({ ok: true, stateID: 1 })));
    await synced;
    expect(newcomer.state._stateID).toBe(1);
    expect(site.syncs().length - before).toBe(2);
  });

  test('a failed sync refuses its move, and the next move is safe', async () => {
    const site = await startOnWatchedDisk();
    const game = await site.pair();
    const mend = site.begin('fail');
    expect(await game.mover.move(END)).toMatchObject({ refusal: { code: 'serverError' } });
    expect((await game.watch()).state._stateID).toBe(0);
    expect((await site.request('/healthz')).status).toBe(503);
    mend();
    expect(await game.mover.move(ROAD)).toEqual({ ok: true, stateID: 1 });
    const seen = (await game.watch()).state;
    const later = await site.afterPowerCut();
    expect((await later.table(game).watch()).state).toEqual(seen);
  });

  test('new folders are synced, and no checkpoint is on the main thread', async () => {
    const site = await startOnWatchedDisk();
    const atStart = site.syncs();
    const folders = ['', 'new', 'new/data'].map((name) => join(site.parent, name));
    expect(atStart.map((line) => line.split(' ')[1])).toEqual(expect.arrayContaining(folders));

    // A write-ahead log that is due for a checkpoint.
    const beside = new Database(join(site.parent, 'new/data/cordon.sqlite'));
    beside.pragma('wal_autocheckpoint = 0');
    beside.exec('create table filler as select zeroblob(40e6)').close();
    // The first is followed by a checkpoint, and the second starts the log again.
    const matchIDs = [(await site.open()).matchID, (await site.open()).matchID];
    const since = site.syncs().slice(atStart.length);
    expect(since).toContainEqual(expect.stringMatching(/^other .*cordon.sqlite$/));
    expect(since.filter((line) => line.startsWith('main'))).toEqual([]);
    const { store } = await site.afterPowerCut();
    expect((await store.listMatches()).sort()).toEqual(matchIDs.sort());
  });
});
