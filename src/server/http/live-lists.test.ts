import { once } from 'node:events';
import { get } from 'node:http';
import { createInterface } from 'node:readline';
import { TIMES } from '../../protocol';
import { SHORTEST_LISTING } from '../storage/listing';
import { TableSearch } from '../storage/table-search';
import { describeOnPostgres, newDatabase } from '../testing/postgres';
import { onCleanup, startSite, until } from '../testing/site';
import { MOST_FOLLOWED } from './live-lists';

/** A visitor who keeps every list that is pushed. */
async function follow({ url }, path, headers = {}) {
  const request = get(`${url}/api/live/${path}`, { headers });
  onCleanup(() => request.destroy());
  const [response] = await once(request, 'response');
  const [lists, lines] = [[], []];
  createInterface(response)
    .on('error', () => {})
    .on('line', (line) => {
      lines.push(line);
      if (line.startsWith('data: ')) lists.push(JSON.parse(line.slice(6)));
    });
  const ids = () => lists.at(-1)?.tables.map(({ matchID }) => matchID);
  const sees = (...tables) =>
    until(
      () =>
        ids()?.toSorted().join() ===
        tables
          .map((it) => it.matchID)
          .sort()
          .join(),
    );
  return { response, lists, lines, sees, leave: () => request.destroy() };
}

function skipAhead(time) {
  jest.spyOn(Date, 'now').mockImplementation(() => new Date().getTime() + time);
}

function pushesChanges(startBoth) {
  test('a table is pushed as it opens, fills and closes', async () => {
    const [site, other] = await startBoth();
    const [open, playing] = [
      await follow(other, 'tables'),
      await follow(other, 'tables?status=playing'),
    ];
    const table = await site.open();
    const host = await table.sit('0');
    await open.sees(table);
    const guest = await table.join('1');
    await Promise.all([open.sees(), playing.sees(table)]);
    expect(playing.lists.at(-1)).toEqual((await site.request('/api/tables?status=playing')).body);
    for (const proof of [host.proof, guest]) {
      await site.lobby.leaveMatch('pandemic', table.matchID, proof);
    }
    await Promise.all([open.sees(), playing.sees()]);
  });

  test('a queue is pushed, and so is its end when its ticket falls silent', async () => {
    const [site, other] = await startBoth();
    const { lists } = await follow(other, 'quick');
    await site.request('/api/quick', { game: 'pandemic', numPlayers: 2, playerName: 'Ann' });
    expect(await until(() => lists.at(-1)?.queues[0])).toMatchObject({ waiting: ['Ann'] });
    skipAhead(TIMES.quickSilence);
    await until(() => lists.at(-1).queues.length === 0);
  });

  test('a table leaves the lists once everyone is long gone, until somebody is back', async () => {
    const [site, other] = await startBoth();
    const [attended, patient, left, full] = [
      await site.open(),
      await site.open({ setupData: { awayMinutes: 60 } }),
      await site.open(),
      await site.open({ setupData: { bots: [1] } }),
    ];
    await attended.sit();
    const [proof] = await Promise.all([left, patient, full].map((table) => table.join()));
    const [open, playing] = [
      await follow(other, 'tables'),
      await follow(other, 'tables?status=playing'),
    ];
    await Promise.all([open.sees(attended, patient, left), playing.sees(full)]);

    skipAhead(SHORTEST_LISTING);
    await Promise.all([open.sees(attended, patient), playing.sees()]);
    expect((await site.request('/api/tables?limit=2')).body.next).toBe(null);
    await left.watch(proof);
    await open.sees(attended, patient, left);
  });
}

pushesChanges(async () => Array(2).fill(await startSite()));

describeOnPostgres('from one server to another’s visitors', () =>
  pushesChanges(async () => {
    const databaseUrl = await newDatabase();
    return [await startSite({ databaseUrl }), await startSite({ databaseUrl })];
  }),
);

test('visitors share a reading, and so do the changes that come during one', async () => {
  const site = await startSite();
  const visitors = await Promise.all(Array.from({ length: 60 }, () => follow(site, 'tables')));
  const { page } = TableSearch.prototype;
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const read = jest
    .spyOn(TableSearch.prototype, 'page')
    .mockImplementation(async function (search) {
      const found = await page.call(this, search);
      return held.then(() => found);
    });
  const tables = [];
  for (let count = 0; count < 10; count++) {
    tables.push(await site.open());
    await tables.at(-1).join();
    await until(() => read.mock.calls.length > 0);
  }
  release();
  await Promise.all(visitors.map(({ sees }) => sees(...tables)));
  expect(read).toHaveBeenCalledTimes(2);
});

test('an unchanged list gets pings, uncompressed, and a stop ends it cleanly', async () => {
  const site = await startSite();
  const { response, lines, lists } = await follow(site, 'tables', { 'accept-encoding': 'gzip' });
  await until(() => lists.length > 0);
  skipAhead(60_000);
  await until(() => lines.includes('event: ping'));
  await Promise.all([site.stop(), once(response, 'end')]);
  expect(lists).toEqual([{ tables: [], next: null }]);
});

test('a list that cannot be read is ended and logged', async () => {
  const site = await startSite();
  const { response } = await follow(site, 'tables');
  jest.spyOn(TableSearch.prototype, 'page').mockRejectedValue(new Error('No disk'));
  await Promise.all([once(response, 'end'), site.open()]);
  expect(site.errors).toMatchObject([{ err: { message: 'No disk' } }]);
});

test('a bad filter is refused, and so is a list too many from one address', async () => {
  const site = await startSite({ proxies: 1 });
  const status = async (...args) => (await follow(site, ...args)).response.statusCode;
  expect([await status('tables?limit=51'), await status('tables?game=go')]).toEqual([400, 404]);
  const many = Array.from({ length: MOST_FOLLOWED }, () => follow(site, 'quick'));
  const [first] = await Promise.all(many);
  expect(await status('tables')).toBe(429);
  expect(await status('tables', { 'x-forwarded-for': '192.0.2.1' })).toBe(200);
  first.leave();
  await until(async () => (await status('tables')) === 200);
});
