import { createLog } from '../monitoring/log';
import { backUp, restore } from '../sqlite/backup';
import { describeOnPostgres, newDatabase } from '../testing/postgres';
import { DEALT, playOn, startSite, tempDir } from '../testing/site';
import { closeExpired, packKept } from './expiry';

const WHOLE = { metadata: true, state: true, initialState: true, log: true };
const inDays = (days) => Date.now() + days * 86_400_000;
const rowsIn = ({ store }, table) => store.db.selectFrom(table).selectAll().execute();

async function pack(site) {
  const errors = [];
  await packKept(site.matches, createLog('error', { write: (line) => errors.push(line) }));
  return errors;
}

async function finishedGame(site) {
  const table = await site.pair({ setupData: { ...DEALT, epidemics: 6 } });
  for (const { ask, proof } of table.players) {
    const line = { id: 'a', sender: proof.playerID, payload: `From ${proof.playerID}` };
    await ask('chat', table.matchID, line, proof.credentials);
  }
  await playOn('pandemic', table.players);
  return table;
}

function keepingSuite(newPlace) {
  test('a packed game reads as before, and goes once its last player deletes it', async () => {
    const site = await startSite(await newPlace());
    const { matchID, players, watch, post, info } = await finishedGame(site);
    const read = () =>
      Promise.all([
        site.store.fetch(matchID, WHOLE).then(JSON.stringify),
        site.store.log(matchID, 5),
        site.request(`/api/tables/${matchID}/record`).then(({ body }) => body),
      ]);
    const before = await read();
    expect(await pack(site)).toEqual([]);
    expect([await rowsIn(site, 'states'), await rowsIn(site, 'moves')]).toEqual([[], []]);
    await closeExpired(site.matches, inDays(9999));
    expect(await read()).toEqual(before);

    expect((await post('forget', { credentials: 'guess' })).status).toBe(403);
    await post('forget', players[0].proof);
    const heard = JSON.stringify((await watch(players[1].proof)).heard);
    expect(heard.match(/(Player|From) 0/)).toBeNull();
    expect(heard).toContain('From 1');
    expect((await read())[2]).toEqual(before[2]);
    await post('forget', players[1].proof);
    expect(await info()).toMatchObject({ code: 'noSuchTable' });
    expect(await rowsIn(site, 'packed_matches')).toEqual([]);
    expect(site.errors).toEqual([]);
  });
}

describe('in SQLite', () => {
  keepingSuite(async () => ({}));

  test('a game that its players left is backed up and kept, until the operator’s limit', async () => {
    const old = await startSite();
    const { matchID, players } = await finishedGame(old);
    for (const { proof } of players) await old.lobby.leaveMatch('pandemic', matchID, proof);
    await pack(old);
    const [file, dataDir] = [`${tempDir()}/backup.sqlite`, tempDir()];
    await backUp(old.dataDir, file);
    await restore(dataDir, file);

    const site = await startSite({ dataDir });
    await closeExpired(site.matches, inDays(89), 90);
    expect((await site.table({ matchID }).watch()).state.ctx).toEqual(players[0].state.ctx);
    await closeExpired(site.matches, inDays(91), 90);
    expect(await site.store.listMatches()).toEqual([]);
  });

  test('a game that cannot be packed is reported, and never deleted', async () => {
    const site = await startSite();
    const { matchID } = await finishedGame(site);
    await site.store.db
      .updateTable('moves')
      .set({ entries: '[' })
      .where('state_id', '=', 3)
      .execute();
    const moves = await rowsIn(site, 'moves');
    expect(await pack(site)).toEqual([expect.stringContaining(matchID)]);
    await closeExpired(site.matches, inDays(9999));
    expect(await rowsIn(site, 'moves')).toEqual(moves);
  });

  test('a running game cannot be deleted', async () => {
    const { post, mover } = await (await startSite()).pair();
    expect((await post('forget', mover.proof)).body).toMatchObject({ code: 'notFinished' });
  });
});

describeOnPostgres('in PostgreSQL', () => {
  keepingSuite(async () => ({ databaseUrl: await newDatabase() }));
});
