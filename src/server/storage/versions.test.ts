import { sql } from 'kysely';
import { closeExpired } from '../clocks/expiry';
import { hostedGame } from '../matches/hosted-games';
import { backUp, restore } from '../sqlite/backup';
import { describeOnPostgres, newDatabase } from '../testing/postgres';
import { startSite, tempDir, until } from '../testing/site';

const LATER = { code: 'serverError', message: expect.stringContaining('a later version') };

/** A made-up step that leaves its name on every state and fact. */
function step(name) {
  const mark = (stored) => ({ ...stored, steps: [...(stored.steps ?? []), name] });
  return { state: mark, fact: mark };
}

const runWith = (...upgrades) =>
  jest.replaceProperty(hostedGame('pandemic').descriptor, 'upgrades', upgrades);

// The made-up steps take the place of the game's own, so that its versions start from 1.
beforeEach(() => void runWith());

const rowsOf = ({ store: { db } }) =>
  Promise.all(['matches', 'states', 'moves'].map((it) => db.selectFrom(it).selectAll().execute()));

const setVersion = ({ store }, version) =>
  store.db.updateTable('matches').set({ version }).execute();

/** A site whose one match has had a move that can be undone. */
async function afterMove(place) {
  const site = await startSite(place);
  const { matchID, mover, other } = await site.pair();
  await mover.move({ name: 'drive', to: 'chicago' });
  return { site, matchID, mover, other, proof: mover.proof };
}

function versionSuite(newPlace) {
  test('a match takes each step that it lacks once, and is stored so with its next move', async () => {
    const place = await newPlace();
    runWith(step('1 to 2'));
    const { site: old, matchID, proof } = await afterMove(place);
    await old.stop();

    runWith(step('1 to 2'), step('2 to 3'), step('3 to 4'));
    const site = await startSite(place);
    const steps = ['2 to 3', '3 to 4'];
    async function expectUpgraded() {
      const wanted = { state: true, initialState: true, log: true };
      const { state, initialState, log } = await site.store.fetch(matchID, wanted);
      const parts = [state.G, state.G.opening[0], initialState.G, log[0].metadata.facts[0]];
      expect(parts.map((part) => part.steps)).toEqual([steps, steps, steps, steps]);
    }
    const player = await site.table({ matchID }).watch(proof);
    await expectUpgraded();
    expect((await rowsOf(site))[0]).toMatchObject([{ version: 2 }]);

    expect(await player.move({ name: 'undo' })).toMatchObject({ ok: true });
    await expectUpgraded();
    expect((await rowsOf(site))[0]).toMatchObject([{ version: 4 }]);
    expect(site.errors).toEqual([]);
  });

  test('a match of a later version is refused, and left as it is', async () => {
    const place = await newPlace();
    const { site: newer, matchID, proof } = await afterMove(place);
    await setVersion(newer, 2);
    const rows = await rowsOf(newer);
    await newer.stop();

    const site = await startSite(place);
    const client = await site.connect('pandemic');
    const sync = await client.ask('sync', matchID, proof.playerID, proof.credentials);
    expect(sync).toEqual({ ok: false, refusal: LATER });
    expect((await site.request(`/games/pandemic/${matchID}/leave`, proof)).body).toEqual(LATER);
    await closeExpired(site.matches, 2 * Date.now());
    expect(await rowsOf(site)).toEqual(rows);
    expect(site.errors).toEqual([]);
  });
}

describe('versions in SQLite', () => {
  versionSuite(async () => ({ dataDir: tempDir() }));

  test('a backup with a match of a later version is not restored', async () => {
    const { site } = await afterMove();
    await setVersion(site, 2);
    const file = `${tempDir()}/backup.sqlite`;
    await backUp(site.dataDir, file);
    await expect(restore(tempDir(), file)).rejects.toThrow('a match from a later version');
  });
});

describeOnPostgres('versions in PostgreSQL', () => {
  versionSuite(async () => ({ databaseUrl: await newDatabase() }));

  /** Announces a move as a server of `version` would, with a state that must not be shown. */
  async function announceMove({ store }, matchID, version) {
    const { metadata: data, state } = await store.fetch(matchID, { metadata: true, state: true });
    const news = { type: 'moved', matchID, data, state: { ...state, _stateID: 99 } };
    await sql`with sent as (
        insert into node_messages (body) values (${JSON.stringify({ news, version })}) returning id
      ) select pg_notify('cordon', id::text) from sent`.execute(store.db);
  }

  test('an older server’s move is read from the store, not from its notification', async () => {
    const { site, matchID, other } = await afterMove({ databaseUrl: await newDatabase() });
    runWith(step('1 to 2'));
    await announceMove(site, matchID, undefined);
    await until(() => other.all('sync').length === 2);
    expect(other.state.G.opening[0].steps).toEqual(['1 to 2']);
    expect(other.all('update').map(({ _stateID }) => _stateID)).toEqual([1]);
  });

  test('a newer server’s move is not shown, and its sockets are made to reconnect', async () => {
    const { site, matchID, other } = await afterMove({ databaseUrl: await newDatabase() });
    await site.matches.withLock({ matchID }, async () => {
      await announceMove(site, matchID, 2);
      await setVersion(site, 2);
    });
    await until(() => other.socket.disconnected);
    expect(other.all('refused')).toEqual([LATER]);
    expect(other.all('update').map(({ _stateID }) => _stateID)).toEqual([1]);
    expect(site.errors).toEqual([]);
  });
});
