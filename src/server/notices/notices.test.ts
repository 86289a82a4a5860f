import { createPublicKey, verify } from 'node:crypto';
import { TIMES } from '../../protocol';
import { MockService } from '../../stress/mock-service';
import { browserAt } from '../testing/browser';
import { stopClock } from '../testing/clock';
import { describeOnPostgres, newDatabase } from '../testing/postgres';
import { deviceAt } from '../testing/push-device';
import { DEALT, onCleanup, playOn, startSite, until } from '../testing/site';
import { atWindow } from '../testing/window';
import { NOTICE_DELAY } from './queue';
import { LANGUAGES, wordForChat, wordForPlayer } from './words';

const HOUR = 60 * 60_000;
const SLOW = { ...DEALT, slow: true, awayMinutes: 4 * 60 };
const DRIVE = { name: 'drive', to: 'chicago' };
const TOPIC = '/secret-topic';

async function startMock() {
  const mock = await new MockService().start();
  onCleanup(() => mock.stop());
  return mock;
}

/** A site that may send only to a mock, with a clock that stands still. */
async function setUp(settings = {}) {
  const advance = stopClock();
  const mock = await startMock();
  const start = (more) => startSite({ noticeHosts: [mock.origin], ...settings, ...more });
  const site = await start();

  async function deliver(after = NOTICE_DELAY, sites = [site]) {
    advance(after);
    // The first round looks up the recipients of a reminder.
    for (let round = 0; round < 2; round++) {
      await Promise.all(
        sites.map(({ notices }) => notices.startRound().then(() => notices.idle())),
      );
    }
  }

  async function subscriber(matchID, proof, language = 'en') {
    const browser = await browserAt(site).create('Somebody');
    await browser.keep(matchID, proof);
    const device = deviceAt(mock);
    const subscribe = (more) =>
      browser.request('/api/push/subscribe', { ...device.subscription, language, ...more });
    expect((await subscribe()).status).toBe(200);
    return { ...device, browser, subscribe, proof };
  }

  /** Ada begins, and has subscribed. Nothing has been sent. */
  async function begin(setupData = SLOW, { hasChat = false, name = 'Bo' } = {}) {
    const table = await site.open({ setupData: { ...setupData, edition: 1, starter: 0 } });
    const ada = await subscriber(table.matchID, await table.join('0', 'Ada'));
    if (hasChat) await table.post('webhook', { ...ada.proof, url: mock.origin + TOPIC });
    return { ...table, ada, bo: await table.join('1', name) };
  }

  /** With no card left to draw, Ada's turn ends the game. */
  async function lose({ matchID, watch, ada }) {
    const { state } = await site.store.fetch(matchID, { state: true });
    const G = structuredClone(state.G);
    G.secret.playerDeck = [];
    for (const player of G.players) player.hand = [];
    await site.store.setState(matchID, { ...state, G, _stateID: state._stateID + 1 });
    await (await watch(ada.proof)).move({ name: 'endActions' });
  }

  const chat = () =>
    mock.received.filter(({ path }) => path === '/').map(({ body }) => JSON.parse(body).message);
  const answerWith = (...answer) =>
    (mock.answer = (response) => response.writeHead(...answer).end());
  return { site, mock, start, deliver, subscriber, begin, lose, chat, answerWith };
}

test('a push is signed with the server’s key, and holds only words and a path', async () => {
  const { site, mock, deliver, begin } = await setUp();
  const { ada, matchID } = await begin(DEALT, { name: '$t(test) {{game}} $&' });
  await deliver();
  expect(ada.messages()).toEqual([
    {
      title: 'The game has begun: your move',
      body: 'Pandemic with $t(test) {{game}} $&',
      language: 'en',
      path: `/t/${matchID}`,
    },
  ]);

  const [{ headers }] = ada.requests();
  expect(headers).toMatchObject({ ttl: '897', 'content-encoding': 'aes128gcm' });
  expect(JSON.stringify(headers)).not.toContain(matchID);
  const [, head, claims, signature, key] = headers.authorization.match(
    /^vapid t=(.+)\.(.+)\.(.+), k=(.+)$/,
  );
  expect(key).toBe((await site.request('/api/push')).body.key);
  const bytes = (text) => Buffer.from(text, 'base64url');
  const [x, y] = [1, 33].map((at) => bytes(key).toString('base64url', at, at + 32));
  const publicKey = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const signer = { key: publicKey, dsaEncoding: 'ieee-p1363' };
  expect(verify('sha256', Buffer.from(`${head}.${claims}`), signer, bytes(signature))).toBe(true);
  const { aud, exp } = JSON.parse(bytes(claims));
  expect([aud, Math.round((exp * 1000 - Date.now()) / HOUR)]).toEqual([mock.origin, 12]);
});

test('a live game tells whoever it has come to wait for, in their language', async () => {
  const { deliver, begin, subscriber } = await setUp();
  const table = await begin({ ...DEALT, awayMinutes: 60 });
  const bo = await subscriber(table.matchID, table.bo, 'de');
  const players = [await table.watch(table.ada.proof), await table.watch(table.bo)];
  await playOn('pandemic', players, (G) => G.current === 1);
  await deliver();
  expect([table.ada.titles(), bo.titles()]).toEqual([[], ['Du bist dran']]);
});

test('a notice that has gone stale is not sent', async () => {
  const { site, deliver, begin } = await setUp();
  const acts = {
    nothing() {},
    look: ({ post, ada }) => post('looking', ada.proof),
    takeOneAction: async ({ watch, ada }) => (await watch(ada.proof)).move(DRIVE),
    leave: ({ matchID, ada }) => site.lobby.leaveMatch('pandemic', matchID, ada.proof),
    unsubscribe: ({ ada }) => site.request('/api/push/unsubscribe', ada.subscription),
    deleteData: ({ ada }) => ada.browser.post('delete'),
    revoke: ({ ada }) => ada.browser.post('new-key').then(() => ada.browser.post('revoke')),
    handOverBrowser: async ({ ada }) =>
      (await browserAt(site).create('Cy')).request('/api/push/subscribe', ada.subscription),
  };
  const devices = {};
  for (const [name, act] of Object.entries(acts)) {
    const table = await begin(DEALT);
    await act(table);
    devices[name] = table.ada;
  }
  await deliver();
  expect(Object.keys(acts).filter((name) => devices[name].requests().length > 0)).toEqual([
    'nothing',
  ]);
});

test('a reminder comes once, after a pause, and also to whoever subscribed late', async () => {
  const { site, mock, deliver, begin, chat } = await setUp();
  const { ada, post } = await begin(SLOW, { hasChat: true });
  await deliver();
  const phone = deviceAt(mock);
  await ada.browser.request('/api/push/subscribe', phone.subscription);
  await post('pause', { ...ada.proof, days: 1 });
  await deliver(26 * HOUR);
  expect(phone.titles()).toEqual([]);
  await deliver(HOUR);
  await post('pause', { ...ada.proof, days: 1 });
  await deliver(24 * HOUR);
  expect(phone.titles()).toEqual(['Your time runs out in 60 minutes']);
  expect(chat()).toEqual([
    'Pandemic: The game has begun. Waiting for Ada.',
    'Pandemic: Waiting for Ada. Time runs out in 60 minutes.',
  ]);
  expect(site.errors).toEqual([]);
});

test('the chat is not told who holds an untold event', async () => {
  const { site, mock, deliver, chat } = await setUp();
  const table = await atWindow(site, { ...SLOW, openHands: false, starter: 1 });
  await table.post('webhook', { ...table.other.proof, url: mock.origin + TOPIC });
  await deliver(3 * HOUR);
  expect(chat()).toEqual([
    'Pandemic: Waiting for whoever could play an event. Time runs out in 60 minutes.',
  ]);
  await deliver(HOUR);
  expect(chat().slice(1)).toEqual(['Pandemic: Time has run out for whoever could play an event.']);
});

test('everyone hears once that a clock has run out, which a move and a pause put off', async () => {
  const { site, deliver, begin, subscriber, chat } = await setUp();
  const table = await begin(SLOW, { hasChat: true });
  const { ada, post } = table;
  const bo = await subscriber(table.matchID, table.bo, 'nl');
  await deliver(2 * HOUR);
  await (await table.watch(ada.proof)).move(DRIVE);
  await post('pause', { ...ada.proof, days: 1 });
  for (const { proof } of [ada, bo]) await post('looking', proof);
  await deliver(28 * HOUR - 1);
  const heard = () => [ada.titles().slice(2), bo.titles(), chat().slice(2)];
  expect(heard()).toEqual([[], [], []]);

  await deliver(1);
  await post('pause', { ...bo.proof, days: 1 });
  await deliver(HOUR);
  await post('resume', bo.proof);
  await deliver(48 * HOUR);
  expect(heard()).toEqual([
    ['Your time has run out'],
    ['De tijd van een medespeler is om'],
    ['Pandemic: Time has run out for Ada.'],
  ]);
  expect(site.errors).toEqual([]);
});

describe('a request for a lost seat', () => {
  async function askedForAda() {
    const parts = await setUp();
    const table = await parts.begin({ ...SLOW, awayMinutes: 48 * 60 }, { hasChat: true });
    const bo = await parts.subscriber(table.matchID, table.bo);
    await parts.deliver(TIMES.handover);
    const ask = async () => (await table.post('lost-seat/ask', { seat: 0 })).body;
    return { ...parts, ...table, bo, ask, request: await ask() };
  }

  test('is told to its holder, the others and the chat, at most once an hour', async () => {
    const { ada, bo, post, ask, request, deliver, chat } = await askedForAda();
    await post('lost-seat/retract', request);
    await deliver();
    await ask();
    await deliver(HOUR);
    expect([ada.titles().slice(1), bo.titles(), chat().slice(1)]).toEqual([
      ['Somebody has asked for your seat'],
      ['Somebody has asked to get a lost seat back'],
      ['Pandemic: Somebody has asked for the seat of Ada.'],
    ]);
    await ask();
    await deliver();
    expect(ada.titles().slice(1)).toHaveLength(2);
  });

  test('is told again to a holder who has been back', async () => {
    const { ada, watch, info, ask, deliver } = await askedForAda();
    await deliver();
    (await watch(ada.proof)).socket.close();
    await until(async () => !(await info()).seats[0].connected);
    await ask();
    await deliver();
    expect(ada.titles().slice(1)).toEqual(Array(2).fill('Somebody has asked for your seat'));
  });

  test('reaches its holder even if it is granted at once', async () => {
    const { ada, bo, post, request, deliver } = await askedForAda();
    await post('lost-seat/answer', { ...bo.proof, number: request.number, approve: true });
    const looking = await post('looking', { playerID: '0', credentials: request.credentials });
    expect(looking.status).toBe(200);
    await deliver();
    expect(ada.titles().slice(1)).toEqual(['Somebody has asked for your seat']);
  });
});

test.each(LANGUAGES)('%s has words for a clock that ran out and for a lost seat', (language) => {
  const data = { gameName: 'pandemic', players: { 0: { id: 0, name: 'Ada' } } };
  const wording = (word) => (kind) => word(language, data, [{ kind, seat: 0 }]);
  const kinds = ['timeUp', 'seatAsked', 'otherTimeUp', 'otherSeatAsked', 'began'];
  const titles = kinds.map(wording(wordForPlayer)).map(({ title }) => title);
  expect(new Set(titles.filter((title) => !title.startsWith('player.'))).size).toBe(kinds.length);
  for (const { body } of kinds.slice(0, 2).map(wording(wordForChat))) expect(body).toContain('Ada');
});

test('429 holds back everything for that address until Retry-After', async () => {
  const { deliver, begin, answerWith, site } = await setUp();
  const { ada } = await begin();
  answerWith(429, { 'Retry-After': '90' });
  await deliver();
  answerWith(201);
  await deliver(89_000);
  expect((await site.request('/api/push/test', ada.subscription)).body.result).toBe('busy');
  expect(ada.requests()).toHaveLength(1);
  await deliver(1000);
  await deliver(HOUR);
  expect(ada.requests()).toHaveLength(2);
});

test('only what was certainly not accepted is sent again, and no redirect is followed', async () => {
  const { mock, deliver, begin } = await setUp();
  const services = [
    { requests: 7, answer: (response) => response.writeHead(503).end() },
    { requests: 1, answer: (response) => response.writeHead(307, { Location: '/next' }).end() },
    { requests: 1, answer: (response) => response.destroy() },
    { requests: 1, answer: (response) => response.writeHead(200).write('without end') },
  ];
  for (const service of services)
    service.ada = (await begin({ ...SLOW, awayMinutes: 48 * 60 })).ada;
  mock.answer = (response, { path }) =>
    services.find(({ ada }) => ada.subscription.endpoint.endsWith(path)).answer(response);
  for (let hour = 0; hour < 8; hour++) await deliver(HOUR);
  for (const { ada, requests } of services) expect(ada.requests()).toHaveLength(requests);
  expect(mock.received).toHaveLength(10);
});

test('a service that cannot be reached is tried again, until the notice expires', async () => {
  const { mock, deliver, begin } = await setUp();
  const [slow, live] = [await begin(), await begin(DEALT)];
  await mock.stop();
  await deliver();
  await mock.start(Number(new URL(mock.origin).port));
  await deliver(HOUR);
  expect([slow.ada.requests().length, live.ada.requests().length]).toEqual([1, 0]);
});

test('410 ends a subscription, and 404 a webhook', async () => {
  const { mock, deliver, begin } = await setUp();
  const { ada, post } = await begin(SLOW, { hasChat: true });
  mock.answer = (response, { path }) => response.writeHead(path === '/' ? 404 : 410).end();
  await deliver();
  await deliver(3 * HOUR);
  expect(mock.received).toHaveLength(2);
  expect((await ada.subscribe()).body.code).toBe('subscriptionGone');
  expect((await post('webhook/status', ada.proof)).body.webhook.isGone).toBe(true);
});

test('a move does not wait for a service', async () => {
  const { mock, deliver, begin } = await setUp();
  const table = await begin();
  let held;
  mock.answer = (response) => (held = response);
  const delivered = deliver();
  await until(() => held);
  const ada = await table.watch(table.ada.proof);
  expect((await ada.move(DRIVE)).ok).toBe(true);
  expect(held.destroyed).toBe(false);
  held.end();
  await delivered;
});

test('a restart keeps the keys and the outbox, and heeds a new list of hosts', async () => {
  const { site, start, deliver, begin } = await setUp();
  const { ada } = await begin();
  const { key } = (await site.request('/api/push')).body;
  await site.stop();
  const second = await start({ dataDir: site.dataDir });
  await deliver(NOTICE_DELAY, [second]);
  expect(ada.requests()[0].headers.authorization).toContain(key);
  await second.stop();
  await deliver(3 * HOUR, [await start({ dataDir: site.dataDir, noticeHosts: [] })]);
  expect(ada.requests()).toHaveLength(1);
});

test('subscriptions are checked, replaced and limited', async () => {
  const { site, mock, begin } = await setUp();
  const { ada } = await begin();
  const codeFor = async (change) => (await ada.subscribe(change)).body.code;
  expect(await codeFor({ endpoint: (await startMock()).origin })).toBe('hostNotListed');
  expect(await codeFor({ keys: { ...ada.subscription.keys, p256dh: 'B'.repeat(87) } })).toBe(
    'badRequest',
  );
  expect((await site.request('/api/push/subscribe', ada.subscription)).body.code).toBe('noPerson');

  const addresses = async () =>
    (await site.notices.recipients.subscriptionsOf(ada.browser.id)).map(({ address }) => address);
  const next = deviceAt(mock).subscription;
  await ada.subscribe({ ...next, language: 'da', replaces: ada.subscription.endpoint });
  expect(await addresses()).toMatchObject([{ url: next.endpoint, language: 'en' }]);
  for (let count = 0; count < 11; count++) await ada.subscribe(deviceAt(mock).subscription);
  expect(await addresses()).toHaveLength(10);
});

test('a webhook is the players’ secret, and goes on to a rematch and a group', async () => {
  const { site, mock, deliver, begin, lose, chat, answerWith } = await setUp({ logLevel: 'debug' });
  const table = await begin(SLOW, { hasChat: true });
  const { ada, post } = table;
  expect((await post('webhook/remove', { playerID: '0', credentials: 'x' })).status).toBe(403);
  await lose(table);
  await deliver();
  const { matchID } = (await post('rematch', table.bo)).body;
  await deliver();
  expect(chat().at(-1)).toBe('Pandemic: A new table is open.');
  expect(JSON.parse(mock.received.findLast(({ path }) => path === '/').body).click).toBe(
    `${site.url}/t/${matchID}`,
  );
  expect(ada.titles()).toEqual(['The game is lost', 'A new table is keeping your seat']);

  const founded = await ada.browser.request(`/api/tables/${table.matchID}/group`, {
    ...ada.proof,
    name: 'Us',
  });
  const webhook = `/api/groups/${founded.body.id}/webhook`;
  const ofTables = site.store.db.selectFrom('recipients').where('match_id', 'is not', null);
  expect(await ofTables.selectAll().execute()).toEqual([]);
  const stranger = await browserAt(site).create('Cy');
  expect((await stranger.request(`${webhook}/test`, {})).body.code).toBe('notMember');
  answerWith(401);
  expect((await ada.browser.request(`${webhook}/test`, {})).body).toEqual({ result: 'gone' });
  const answers = [
    await ada.browser.request(`${webhook}/status`, {}),
    await ada.browser.request('/api/me/export'),
  ];
  expect(answers[0].body.webhook.service).toBe('ntfy');
  expect(answers[1].body.pushSubscriptions).toHaveLength(1);
  expect(JSON.stringify([answers, site.errors])).not.toMatch(/secret-topic|\/push\/[0-9a-f]{16}/);
});

describeOnPostgres('two servers', () => {
  test('have one key, and send each notice once', async () => {
    const { site, mock, start, deliver, begin } = await setUp({ databaseUrl: await newDatabase() });
    const sites = [site, await start()];
    const keys = await Promise.all(
      sites.map(async (it) => (await it.request('/api/push')).body.key),
    );
    expect(keys[0]).toBe(keys[1]);
    for (let count = 0; count < 3; count++) await begin(SLOW, { hasChat: true });
    await deliver(NOTICE_DELAY, sites);
    expect(mock.received).toHaveLength(6);
    await deliver(3 * HOUR, sites);
    expect(mock.received).toHaveLength(12);
    expect(sites.flatMap(({ errors }) => errors)).toEqual([]);
  });
});
