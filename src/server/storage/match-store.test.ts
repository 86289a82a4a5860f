import { setTimeout } from 'node:timers/promises';
import { createMatch } from 'boardgame.io/internal';
import { pino } from 'pino';
import { Match } from '../../games/core';
import { seededPick } from '../../stress/seeded-pick';
import { seatBot, seatPerson } from '../lobby/seats';
import { keysFor } from '../matches/credentials';
import { hostedGame } from '../matches/hosted-games';
import { newMatchID } from '../matches/matches';
import { SqliteDatabase } from '../sqlite/database';
import { SqliteStore } from '../sqlite/store';
import { describeOnPostgres, newDatabase } from '../testing/postgres';
import { onCleanup, tempDir } from '../testing/site';
import { openBackend } from './backend';
import { ChatStore } from './chat-store';
import { TableSearch } from './table-search';

async function open(settings) {
  const backend = await openBackend(settings, pino({ level: 'silent' }));
  let closing;
  const close = () => (closing ??= backend.cluster.leave().then(() => backend.store.disconnect()));
  onCleanup(close);
  return { ...backend, close };
}

/** Another connection, though not another server, which a DATA_DIR would refuse. */
async function connectBeside(place) {
  if (place.databaseUrl) return (await open(place)).store;
  const store = new SqliteStore(new SqliteDatabase(place.dataDir));
  onCleanup(() => store.disconnect());
  return store;
}

function storageSuite(newPlace) {
  let place, store, cluster, close;
  beforeEach(async () => {
    place = await newPlace();
    ({ store, cluster, close } = await open(place));
  });

  async function add({ game = 'pandemic', name = 'Ada', bot = false, ...fields } = {}) {
    const match = createMatch({ game: hostedGame(game).game, numPlayers: 3, unlisted: false });
    if (name) seatPerson(match.metadata, undefined, { name, credentials: keysFor('key') });
    if (bot) seatBot(match.metadata, 1, 'quick');
    Object.assign(match.metadata, fields);
    const id = newMatchID();
    await store.createMatch(id, match);
    const at = (_stateID) => ({ ...match.initialState, _stateID });
    return { id, at, data: match.metadata };
  }
  const all = (id) =>
    store.fetch(id, { metadata: true, state: true, initialState: true, log: true });

  test('a match comes back as it was written, also after a restart', async () => {
    const { id, at, data } = await add({ name: `'); drop table matches; -- \0 \ud800 🦠` });
    const later = { ...data, updatedAt: 2 ** 45 };
    for (let n = 1; n <= 11; n++) await store.setState(id, at(n), [{ n }], later);
    const log = Array.from({ length: 11 }, (_, index) => ({ n: index + 1 }));
    const expected = { metadata: later, state: at(11), initialState: at(0), log };
    expect(await all(id)).toEqual(expected);
    await close();
    ({ store } = await open(place));
    expect(await all(id)).toEqual(expected);
  });

  test('a second move on the same state is refused, and leaves nothing', async () => {
    const { id, at, data } = await add();
    await store.setState(id, at(1), [{ first: true }], data);
    const before = await all(id);
    const second = () => store.setState(id, { ...at(1), G: {} }, [{}], { ...data, updatedAt: 1 });
    await expect(second()).rejects.toMatchObject({ message: expect.stringMatching(/unique/i) });
    await cluster.lock(id, () => second().catch(() => {}));
    expect(await all(id)).toEqual(before);
  });

  test('a move whose last write fails leaves nothing', async () => {
    const { id, at, data } = await add();
    const before = await all(id);
    const failure = store.setState(id, at(1), [{}], { ...data, updatedAt: null });
    await expect(failure).rejects.toMatchObject({ message: expect.stringMatching(/null/i) });
    expect(await all(id)).toEqual(before);
  });

  test('moves written together fail only by their own fault', async () => {
    const matches = [await add(), await add(), await add()];
    await store.setState(matches[1].id, matches[1].at(1), [{}]);
    const writes = matches.map(({ id, at }) => store.setState(id, at(1), [{ again: true }]));
    const outcomes = (await Promise.allSettled(writes)).map(({ status }) => status);
    expect(outcomes).toEqual(['fulfilled', 'rejected', 'fulfilled']);
    const logs = await Promise.all(matches.map(async ({ id }) => (await all(id)).log));
    expect(logs).toEqual([[{ again: true }], [{}], [{ again: true }]]);
  });

  test.each(['pandemic', 'the-cure'])('every state of %s is read back whole', async (name) => {
    const { rules } = hostedGame(name).descriptor;
    const match = new Match(rules, { seats: 3, setupData: { randomRoles: true }, seed: 1 });
    const { id, data } = await add({ game: name });
    await store.wipe(id);
    await store.createMatch(id, { metadata: data, initialState: match.state });
    const reader = await connectBeside(place);
    const asStored = ({ deltalog, ...state }) => JSON.parse(JSON.stringify(state));
    const pick = seededPick(1);
    let undoable = 0;
    for (let made = 0; made < 40 && !match.G.result; made++) {
      const seat = match.G.undoableBy ?? match.waitingFor[0];
      const extras = match.G.undoableBy === null ? [] : [{ name: 'undo' }];
      match.play(seat, pick([...rules.legalMoves(match.view(seat), seat), ...extras]));
      if (match.G.undoableBy !== null) undoable++;
      await store.setState(id, match.state, match.state.deltalog, data);
      expect(asStored((await reader.fetch(id, { state: true })).state)).toEqual(
        asStored(match.state),
      );
    }
    expect(undoable).toBeGreaterThan(3);
  });

  test('editing metadata that was read changes nothing stored', async () => {
    const { id } = await add();
    (await store.metadata(id)).players[0].name = 'Eve';
    expect((await store.metadata(id)).players[0].name).toBe('Ada');
  });

  test('what another connection writes is seen', async () => {
    const { id, at, data } = await add();
    await all(id);
    await store.setState(id, at(1), [{}], data);
    await (await connectBeside(place)).setState(id, at(2), [{}], { ...data, updatedAt: 7 });
    expect(await all(id)).toMatchObject({ state: { _stateID: 2 }, metadata: { updatedAt: 7 } });
  });

  test('wiping takes all of a match and no other', async () => {
    const [gone, kept] = [await add(), await add()];
    const chat = new ChatStore(store.db);
    await store.setState(gone.id, gone.at(1), [{}], gone.data);
    await chat.add(gone.id, { payload: 'hello' });
    await store.wipe(gone.id);
    expect(await all(gone.id)).toEqual({ log: [] });
    expect(await chat.lines(gone.id)).toEqual([]);
    expect(await store.listMatches()).toEqual([kept.id]);
  });

  test('lists are filtered', async () => {
    const old = await add({ updatedAt: 1000 });
    const over = await add({ gameover: { won: true }, updatedAt: 3000 });
    const bots = await add({ game: 'the-cure', name: null, bot: true, updatedAt: 2 ** 42 });
    await add({ unlisted: true, updatedAt: 4000 });
    const ids = (where, gameName) => store.listMatches({ where, gameName });
    expect(await ids({ updatedBefore: 3000 })).toEqual([old.id]);
    expect(await ids({ updatedAfter: 2 ** 41 })).toEqual([bots.id]);
    expect(await ids({ isGameover: true })).toEqual([over.id]);
    expect(await ids({ deserted: true })).toEqual([bots.id]);
    expect(await ids({ live: true })).toEqual([bots.id]);
    expect(await ids({}, 'the-cure')).toEqual([bots.id]);
    const listed = await store.listPublic({ gameName: 'pandemic' }, 5);
    expect(listed.map(({ matchID }) => matchID)).toEqual([over.id, old.id]);
  });

  test('pages of open tables neither skip nor repeat, though their times are equal', async () => {
    const ids = [];
    for (let n = 0; n < 5; n++) ids.push((await add({ createdAt: 2 ** 41 })).id);
    const directory = new TableSearch(store.db);
    const first = await directory.page({ limit: 3 });
    const rest = await directory.page({ limit: 3, after: first.tables[2] });
    const found = [...first.tables, ...rest.tables].map(({ matchID }) => matchID);
    expect(found).toEqual(ids.sort().reverse());
  });

  test('a lock loses no update, and its notifications arrive in order before it returns', async () => {
    const { id } = await add({ updatedAt: 0 });
    const heard = [];
    cluster.subscribe(({ data }) => heard.push(data.updatedAt));
    const count = async () => {
      const data = await store.metadata(id);
      await setTimeout(1);
      data.updatedAt++;
      await store.setMetadata(id, data);
      await cluster.publish({ type: 'changed', matchID: id, data, padding: 'x'.repeat(20_000) });
    };
    await Promise.all(Array.from({ length: 12 }, () => cluster.lock(id, count)));
    expect(heard).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
  });

  test('locks nest, more at once than there are connections, and a failure frees them', async () => {
    const nested = (n) => cluster.lock(`outer ${n}`, () => cluster.lock('inner', async () => n));
    await expect(cluster.lock('inner', () => Promise.reject(new Error('no')))).rejects.toThrow(
      'no',
    );
    const numbers = Array.from({ length: 25 }, (_, n) => n);
    expect(await Promise.all(numbers.map(nested))).toEqual(numbers);
  });
}

describe('storage in SQLite', () => storageSuite(async () => ({ dataDir: tempDir() })));
describeOnPostgres('storage in PostgreSQL', () =>
  storageSuite(async () => ({ databaseUrl: await newDatabase() })),
);
