import { PERSON_LIMITS } from '../../person-protocol';
import { RATES } from '../limits/rates';
import { TABLES } from '../storage/schema';
import { browserAt } from '../testing/browser';
import { describeOnPostgres, newDatabase } from '../testing/postgres';
import { playOn, startSite, until } from '../testing/site';

const rowsIn = (site, table) => site.store.db.selectFrom(table).selectAll().execute();
const dumpOf = async (site) =>
  JSON.stringify(await Promise.all(TABLES.map((table) => rowsIn(site, table))));
const standing = async (site, seat) =>
  (await site.request('/api/seats', { seats: [seat] })).body.seats[0];

const win = (id) => ({
  id: `change ${id}`,
  counted: [id],
  tallies: [{ game: 'pandemic', difficulty: '4', roles: ['medic'], games: 1, wins: 1 }],
});

/** A person with a seat at a running table. */
async function seated(site, name = 'Ana') {
  const table = await site.open();
  const [proof, friend] = [await table.join('0', name), await table.join('1', 'Friend')];
  const browser = await browserAt(site).create(name);
  await browser.keep(table.matchID, proof);
  return { browser, table, proof, friend, claim: { matchID: table.matchID, ...proof } };
}

async function elsewhere(site, code) {
  const browser = browserAt(site);
  await browser.post('enter', { code });
  return browser;
}

/** A person's finished game. */
async function finished(site) {
  const seat = await seated(site);
  const { table, proof, friend } = seat;
  await playOn('pandemic', [await table.watch(proof), await table.watch(friend)]);
  return seat;
}

function onEitherDatabase(newPlace) {
  test('deleting reaches a table that has yet to start, and later chat is still unread', async () => {
    const site = await startSite(await newPlace());
    const table = await site.open({ numPlayers: 3, setupData: {} });
    const [host, zelda] = [await table.sit('0'), await table.watch(await table.join('1', 'Zelda'))];
    const browser = await browserAt(site).create('Zelda');
    await browser.keep(table.matchID, zelda.proof);
    const say = (player, { playerID: sender, credentials } = player.proof) =>
      player.ask('chat', table.matchID, { id: '1', sender, payload: 'Hello' }, credentials);
    await zelda.move({ name: 'chooseRole', role: 'medic' });
    await say(zelda);
    await table.post('seen', { ...host.proof, chat: 1 });
    expect((await table.post('move', { ...host.proof, seat: 1, to: 2 })).status).toBe(200);

    await browser.post('delete');
    expect(await dumpOf(site)).not.toContain('Zelda');
    await say(await table.sit('1'));
    const { unreadFrom } = await standing(site, { matchID: table.matchID, ...host.proof });
    expect(unreadFrom).toHaveLength(1);
  });

  test('a code brings name, seats and statistics to another browser, and no key is stored', async () => {
    const site = await startSite({ ...(await newPlace()), logLevel: 'debug' });
    const { browser, table, proof } = await seated(site);
    await browser.post('stats', { changes: [win('a')] });
    const wish = { game: 'pandemic', numPlayers: 2, playerName: 'Bo' };
    const { ticket } = (await site.request('/api/quick', wish)).body;
    const screen = (await site.request('/api/screens', { game: 'pandemic' })).body;

    const phone = await elsewhere(site, browser.code.toLowerCase().replaceAll('-', ' '));
    const { name, seats } = await phone.me();
    expect({ name, seats }).toMatchObject({ name: 'Ana', seats: [{ matchID: table.matchID }] });
    const [first, second] = [await table.watch(proof), await table.watch(seats[0])];
    expect(second.all('chatHistory')[0].you).toBe(first.all('chatHistory')[0].you);
    expect((await phone.post('stats')).tallies).toEqual(win('a').tallies);

    const stored = (await dumpOf(site)) + JSON.stringify(site.errors);
    const keys = [browser.code, proof.credentials, seats[0].credentials, ticket, screen.key];
    expect(keys.filter((key) => stored.includes(key))).toEqual([]);
  });

  test('revoking shuts out other browsers, the old link and links to seats', async () => {
    const site = await startSite(await newPlace());
    const { browser, table, claim } = await seated(site);
    const thief = await elsewhere(site, browser.code);
    const [stolen] = (await thief.me()).seats;
    const socket = await table.watch(stolen);
    await (await browserAt(site).create('Thief')).keep(table.matchID, stolen);

    await browser.post('new-key');
    await browser.post('revoke');
    await until(() => socket.all('refused').length > 0);
    expect(await thief.me()).toBeNull();
    expect(await thief.post('enter', { code: browser.code })).toMatchObject({
      code: 'noSuchPerson',
    });
    for (const old of [stolen, claim]) expect((await standing(site, old)).playerID).toBeNull();
    expect((await standing(site, (await browser.me()).seats[0])).playerID).toBe('0');
  });

  test('a merge keeps the seats and keys of both, and counts a shared game once', async () => {
    const site = await startSite(await newPlace());
    const [{ browser: laptop }, { browser: phone }] = [
      await seated(site),
      await seated(site, 'An'),
    ];
    const tablet = await elsewhere(site, phone.code);
    await laptop.post('stats', { changes: [win('a'), win('both')] });
    await phone.post('stats', { changes: [win('both'), win('b')] });

    await phone.post('enter', { code: laptop.code, merge: true });
    for (const browser of [laptop, phone, tablet]) {
      const { id, seats } = await browser.me();
      expect(id).toBe(laptop.id);
      const standings = await Promise.all(seats.map((seat) => standing(site, seat)));
      expect(standings.map(({ playerID }) => playerID)).toEqual(['0', '0']);
    }
    expect((await phone.post('stats')).tallies).toMatchObject([{ games: 3, wins: 3 }]);
    expect(await rowsIn(site, 'people')).toHaveLength(1);
  });

  test('a finished game is in the history and the export, and deleting leaves no name', async () => {
    const site = await startSite(await newPlace());
    const { browser, table, proof, friend } = await seated(site, 'Zelda');
    const players = [await table.watch(proof), await table.watch(friend)];
    const line = { id: '1', sender: '0', payload: 'my secret' };
    await players[0].ask('chat', table.matchID, line, proof.credentials);
    await playOn('pandemic', players);
    const { body: rematch } = await table.post('rematch', friend);
    const next = site.table(rematch);
    const { seats } = await browser.me();
    const kept = seats.find(({ matchID }) => matchID === rematch.matchID);
    expect(kept).toMatchObject({ left: true, isInvited: true });
    await next.post('return', kept);
    const nextPlayers = [await next.watch(kept), await next.watch(rematch)];
    await playOn('pandemic', nextPlayers, ({ turn }) => turn > 1);

    const history = (await browser.request('/api/me/history')).body;
    expect(history).toMatchObject({ games: [{ table: { matchID: table.matchID } }], next: null });
    const after = `${history.games[0].endedAt}-${table.matchID}`;
    expect((await browser.request(`/api/me/history?after=${after}`)).body.games).toEqual([]);
    const exported = (await browser.request('/api/me/export')).body;
    expect(exported.tables.flatMap(({ chat }) => chat)).toMatchObject([line]);
    expect(JSON.stringify(exported)).not.toMatch(/credentials|hashes/);

    await next.watch();
    await browser.post('delete');
    expect(JSON.stringify((await next.watch()).heard)).not.toContain('Zelda');
    expect(browser.cookie).toBe('cordon=');
    expect(await dumpOf(site)).not.toMatch(new RegExp(`Zelda|my secret|${browser.id}`));
    expect(JSON.stringify(await site.store.log(table.matchID))).not.toContain('Zelda');
    expect((await next.info()).seats).toMatchObject([{ name: null }, { name: 'Friend' }]);
    expect(site.errors).toEqual([]);
  });
}

/** At each of `sites`, a person merges into the one before, and the first into the last. */
async function expectRingToMerge(sites) {
  const browsers = [];
  for (const site of sites) browsers.push((await seated(site)).browser);
  for (const browser of browsers) await browser.post('stats', { changes: [win(browser.id)] });
  const answers = await Promise.all(
    browsers.map((browser, index) =>
      browser.post('enter', { code: browsers.at(index - 1).code, merge: true }),
    ),
  );
  expect(answers).toEqual(sites.map(() => ({})));
  const people = await rowsIn(sites[0], 'people');
  expect(people).toHaveLength(1);
  for (const browser of browsers) {
    const { id, seats } = await browser.me();
    expect([id, seats.length]).toEqual([people[0].id, sites.length]);
  }
  expect((await browsers[0].post('stats')).tallies).toMatchObject([{ games: sites.length }]);
  expect(sites.flatMap(({ errors }) => errors)).toEqual([]);
}

describe('on SQLite', () => {
  onEitherDatabase(() => ({}));

  test.each([2, 3])('%i people who merge into each other at once lose nothing', async (count) => {
    await expectRingToMerge(Array(count).fill(await startSite()));
  });
});

describeOnPostgres('on PostgreSQL', () => {
  onEitherDatabase(async () => ({ databaseUrl: await newDatabase() }));

  test('people who merge into each other at once lose nothing, on one server or two', async () => {
    const databaseUrl = await newDatabase();
    const [first, second] = [await startSite({ databaseUrl }), await startSite({ databaseUrl })];
    await expectRingToMerge([first, second, first]);
  });
});

test('revoking reaches a rematch that is opened meanwhile', async () => {
  const site = await startSite();
  const { browser, table, proof } = await finished(site);
  await browser.post('new-key');
  const { matches } = site;
  const lock = matches.withLockIfFound.bind(matches);
  let rematch;
  jest.spyOn(matches, 'withLockIfFound').mockImplementationOnce(async (...args) => {
    rematch = (await table.post('rematch', proof)).body;
    return lock(...args);
  });
  await browser.post('revoke');
  expect(rematch.playerID).toBe('0');
  expect((await standing(site, rematch)).playerID).toBeNull();
});

test('nobody can take a seat in a finished game, which stays in its player’s history', async () => {
  const site = await startSite();
  const { browser, table, proof } = await finished(site);
  await site.lobby.leaveMatch('pandemic', table.matchID, proof);
  await expect(table.join('0')).rejects.toMatchObject({ details: { code: 'alreadyStarted' } });
  expect((await browser.request('/api/me/history')).body.games).toHaveLength(1);
});

test('a visitor gets no cookie and no row, and a person’s cookie is renewed at each visit', async () => {
  const site = await startSite();
  const browser = browserAt(site);
  const cookieFor = async (origin) =>
    (await browser.request('/api/me/visit', {}, { origin })).headers.get('set-cookie');
  expect(await cookieFor(site.url)).toBeNull();
  expect(await rowsIn(site, 'people')).toEqual([]);

  const { code } = await browser.create('Ana');
  const plain = `cordon=${code}; Max-Age=34560000; Path=/api; HttpOnly; SameSite=Strict`;
  expect(await cookieFor(site.url)).toBe(plain);
  expect(await cookieFor(site.url.replace('http', 'https'))).toBe(`${plain}; Secure`);
});

test('only the site’s own pages can use the cookie, whatever ORIGINS lists', async () => {
  const listed = 'http://127.0.0.1:5173';
  const site = await startSite({ origins: [listed] });
  const browser = await browserAt(site).create('Ana');
  const form = { 'content-type': 'application/x-www-form-urlencoded' };
  const statuses = [];
  for (const headers of [
    { origin: 'http://127.0.0.1:1' },
    { origin: listed, 'sec-fetch-site': 'same-site' },
    { origin: listed, ...form },
  ]) {
    statuses.push((await browser.request('/api/me/delete', '', headers)).status);
  }
  expect(statuses).toEqual([403, 403, 415]);
  const { headers } = await browser.request('/api/me/history', undefined, { origin: listed });
  expect(headers.get('access-control-allow-credentials')).toBeNull();
  expect(await browser.me()).toMatchObject({ name: 'Ana' });
});

test('a browser remembers the people who have used it, up to its limit', async () => {
  const site = await startSite();
  const shared = await browserAt(site).create('First');
  const answers = [];
  for (let count = 0; count < PERSON_LIMITS.inBrowser; count++) {
    const { code } = await browserAt(site).create(`Guest ${count}`);
    answers.push((await shared.post('enter', { code })).code);
  }
  expect(answers).toEqual([...Array(PERSON_LIMITS.inBrowser - 1).fill(undefined), 'browserFull']);
  await shared.post('sign-out');
  expect(await shared.me()).toBeNull();
  await shared.post('switch', { id: shared.id });
  expect(await shared.me()).toMatchObject({ name: 'First' });
  expect(await browserAt(site).post('switch', { id: shared.id })).toMatchObject({
    code: 'noSuchPerson',
  });
});

test('guesses are limited, in a body and in a cookie alike', async () => {
  const site = await startSite({ proxies: 1 });
  const code = 'A'.repeat(24);
  const guesses = Array.from({ length: RATES.guesses.points + 1 }, (_, count) =>
    count % 2
      ? site.request('/api/me/enter', { code })
      : site.request('/api/me/visit', {}, { cookie: `cordon=${code}` }),
  );
  expect((await Promise.all(guesses)).filter(({ status }) => status === 429)).toHaveLength(1);
});
