import { DEALT, playOn, startSite, until } from '../testing/site';

let site;
beforeEach(async () => (site = await startSite()));

async function openScreen(setupData = DEALT, numPlayers = 2) {
  const opened = await site.request('/api/screens', { game: 'pandemic', numPlayers, setupData });
  return screenAt(opened.body);
}

function screenAt({ matchID, key }) {
  const command = (route, body) =>
    site.request(`/api/screens/${matchID}/${route}`, { key, ...body });
  return { ...site.table({ matchID }), key, command };
}

async function loseThePhone(table, player) {
  player.socket.close();
  await until(async () => (await table.info()).seats[player.seat].standInAt);
}

test('a screen opens a private table without a seat, and fills it with bots', async () => {
  const table = await openScreen();
  expect(await table.info()).toMatchObject({ hasScreen: true, unlisted: true, host: null });
  await table.sit('0');
  const { body } = await table.command('bots', { seat: 1, level: 'quick' });
  expect(body).toMatchObject({ started: true, seats: [{ bot: null }, { bot: 'quick' }] });
});

test('a screen is sent no hidden hand, and its key is public nowhere and opens no seat', async () => {
  const table = await openScreen({ ...DEALT, openHands: false });
  const screen = await table.watch();
  const players = [await table.sit('0'), await table.sit('1')];
  await playOn('pandemic', players, (G) => G.turn === 2);
  await screen.flush();

  const views = [...screen.all('sync').map(({ state }) => state), ...screen.all('update')];
  expect(views.length).toBeGreaterThan(1);
  expect(views.flatMap(({ G }) => G.players.flatMap(({ hand }) => hand))).toEqual([]);
  expect(players[0].state.G.players[0].hand).not.toEqual([]);

  const stock = await site.lobby.getMatch('pandemic', table.matchID);
  expect(JSON.stringify([stock, screen.heard, players[0].heard])).not.toContain(table.key);
  expect(await screen.ask('sync', table.matchID, '0', table.key)).toMatchObject({ ok: false });
});

test('only the key commands a screen’s table, and no key commands any other', async () => {
  const [table, ordinary] = [await openScreen(), await site.open()];
  const { credentials } = await table.join('0');
  const strangers = [
    screenAt({ matchID: table.matchID, key: credentials }),
    screenAt({ matchID: table.matchID, key: undefined }),
    screenAt({ matchID: ordinary.matchID, key: table.key }),
    screenAt({ matchID: ordinary.matchID, key: '' }),
  ];
  for (const stranger of strangers) {
    for (const route of ['bots', 'release']) {
      const answer = await stranger.command(route, { seat: 0, level: 'quick' });
      expect(answer).toMatchObject({ status: 403, body: { code: 'notScreen' } });
    }
  }
});

test('the seat of a lost phone goes to a new one, hand and all', async () => {
  const table = await openScreen({ ...DEALT, openHands: false, bots: [1] });
  const lost = await table.sit('0');
  const { hand } = lost.state.G.players[0];
  for (const seat of [0, 1]) {
    expect((await table.command('release', { seat })).body.code).toBe('notAway');
  }

  await loseThePhone(table, lost);
  expect((await table.command('release', { seat: 0 })).body.seats[0].name).toBeNull();
  expect((await table.sit()).state.G.players[0].hand).toEqual(hand);
  expect((await table.post('return', lost.proof)).status).toBe(403);
});

test('a seat that is freed in the draft gives its role back', async () => {
  const table = await openScreen({}, 3);
  const [lost, other] = [await table.sit('0'), await table.sit('1')];
  await lost.move({ name: 'chooseRole', role: 'medic' });
  await loseThePhone(table, lost);
  await table.command('release', { seat: 0 });
  await other.flush();
  expect(await other.move({ name: 'chooseRole', role: 'medic' })).toMatchObject({ ok: true });
});

test('a phone that turns up before its seat is taken gets it back', async () => {
  const table = await openScreen({ ...DEALT, bots: [1] });
  const mislaid = await table.sit('0');
  await loseThePhone(table, mislaid);
  await table.command('release', { seat: 0 });
  expect((await table.post('return', mislaid.proof)).body).toEqual(mislaid.proof);
});

test('a sleeping phone is not passed for until the away limit', async () => {
  const table = await openScreen({ ...DEALT, awayMinutes: 10 });
  await loseThePhone(table, await table.sit('0'));
  const [{ passAt, standInAt }] = (await table.info()).seats;
  expect(passAt).toBe(standInAt);
});

test('the table stays open when its only person leaves', async () => {
  const table = await openScreen();
  await site.lobby.leaveMatch('pandemic', table.matchID, await table.join('0'));
  expect((await table.info()).seats).toMatchObject([{ name: null }, { name: null }]);
});

test('a rematch keeps its screen, which can free a kept seat', async () => {
  const table = await openScreen();
  const players = [await table.sit('0'), await table.sit('1')];
  await playOn('pandemic', players);
  const { matchID } = (await table.post('rematch', players[0].proof)).body;
  const next = screenAt({ matchID, key: table.key });
  expect((await next.command('release', { seat: 1 })).body.seats[1]).not.toHaveProperty('keptFor');
  const { body } = await next.command('bots', { seat: 1, level: 'quick' });
  expect(body).toMatchObject({ hasScreen: true, started: true });
});
