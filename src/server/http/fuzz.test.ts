import fc from 'fast-check';
import { LIMITS } from '../../protocol';
import { RATES } from '../limits/rates';
import { browserAt } from '../testing/browser';
import { startSite } from '../testing/site';

const text = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.constantFrom('', '\u0000', '__proto__', 'constructor', "' or 1=1 --", '%', '-1', '1e99'),
);
const junk = fc.oneof(text, fc.integer({ min: -1, max: 6 }), fc.jsonValue({ maxDepth: 3 }));

/** A good request with some of its fields left out or spoiled, or no object at all. */
function spoiled(good, spoiler = junk) {
  const fields = Object.entries(good).map(([field, value]) => [
    field,
    fc.oneof({ arbitrary: fc.constant(value), weight: 3 }, spoiler, fc.constant(undefined)),
  ]);
  return fc.record(Object.fromEntries(fields));
}

test('no request, however wrong, fails the server or gives away a seat', async () => {
  const site = await startSite();
  const table = await site.open({ numPlayers: 4, setupData: { slow: true } });
  const { matchID } = table;
  const [host, bystander] = [await table.join('0'), await (await site.open()).join()];
  const wish = { game: 'pandemic', numPlayers: 4, options: { epidemics: 5 }, playerName: 'A' };
  const { ticket } = (await site.request('/api/quick', wish)).body;
  const screen = (await site.request('/api/screens', { game: 'pandemic' })).body;
  const [ours, stock] = [`/api/tables/${matchID}`, `/games/pandemic/${matchID}`];
  const setupData = spoiled({ awayMinutes: 5, bots: [1], hints: true, epidemics: 4, slow: true });
  const browser = await browserAt(site).create('Ana');
  const names = { name: 'Us', playerName: 'Ana' };
  const group = `/api/groups/${(await browser.request('/api/groups', names)).body.id}`;
  const claims = fc.record({ seats: fc.oneof(junk, fc.array(spoiled({ matchID, ...host }))) });
  const webhook = { url: `${site.url}/topic`, language: 'en' };

  const posts = {
    '/games/pandemic/create': fc.record({ setupData }),
    [`${stock}/join`]: spoiled({ playerName: 'B', playerID: '1', data: {} }),
    [`${stock}/update`]: spoiled({ ...host, newName: 'C', data: {} }),
    [`${stock}/leave`]: spoiled({ ...host, credentials: bystander.credentials }),
    [`${stock}/playAgain`]: spoiled({ ...host, numPlayers: 2, setupData: {} }),
    [`${ours}/bots`]: spoiled({ ...host, seat: 2, level: 'quick' }),
    [`${ours}/move`]: spoiled({ ...host, seat: 1, to: 3 }),
    [`${ours}/remove`]: spoiled({ ...host, seat: 1 }),
    [`${ours}/return`]: spoiled(host),
    [`${ours}/decline`]: spoiled(host),
    [`${ours}/rematch`]: spoiled(host),
    [`${ours}/pause`]: spoiled({ ...host, days: 3 }),
    [`${ours}/skip`]: spoiled(host),
    [`${ours}/seen`]: spoiled({ ...host, move: 0, chat: 1 }),
    [`${ours}/past`]: spoiled({ ...host, stateID: 0 }),
    [`${ours}/forget`]: spoiled(host),
    [`${ours}/webhook`]: spoiled({ ...host, ...webhook }),
    [`${ours}/lost-seat/ask`]: spoiled({ seat: 1 }),
    [`${ours}/lost-seat/answer`]: spoiled({ ...host, number: '1', approve: false }),
    [`${group}/next`]: spoiled({ game: 'pandemic', numPlayers: 2, setupData: {}, players: [] }),
    [`${group}/join`]: spoiled({ invitation: 'x', playerName: 'Bo' }),
    [`${group}/rename`]: spoiled(names),
    [`${group}/remove-game`]: spoiled({ matchID }),
    '/api/me/seats': claims,
    '/api/me/enter': spoiled({ code: browser.code, merge: true }),
    '/api/me/stats': fc.record({ changes: fc.array(spoiled({ id: 'a', counted: ['b'] })) }),
    '/api/push/subscribe': spoiled({ endpoint: webhook.url, keys: {} }),
    '/api/seats': claims,
    '/api/screens': spoiled({ game: 'pandemic', numPlayers: 2, setupData: {} }),
    [`/api/screens/${screen.matchID}/bots`]: spoiled({ ...screen, seat: 1, level: 'quick' }),
    [`/api/screens/${screen.matchID}/release`]: spoiled({ ...screen, seat: 1 }),
    '/api/quick': spoiled(wish),
    '/api/quick/poll': spoiled({ ticket, fill: false, abandon: matchID }),
    '/api/quick/leave': spoiled({ ticket: 'x'.repeat(24) }),
  };
  const query = { game: 'pandemic', status: 'open', players: 2, difficulty: 4, limit: 1 };
  const inPath = (prefix) => text.map((id) => [`${prefix}/x${encodeURIComponent(id)}`]);
  const requests = fc.oneof(
    ...Object.entries(posts).map(([path, body]) =>
      fc.tuple(fc.constant(path), fc.oneof({ arbitrary: body, weight: 5 }, junk)),
    ),
    spoiled({ ...query, after: '1-a' }, text).map((q) => [`/api/tables?${new URLSearchParams(q)}`]),
    ...['/api/codes', '/api/tables', '/api/groups', '/games', '/games/pandemic'].map(inPath),
  );

  const statuses = new Set();
  for (const [path, body] of fc.sample(requests, { seed: 1, numRuns: 700 })) {
    const { status, body: answer } = await browser.request(path, body);
    statuses.add(status);
    expect({ path, body, failed: status >= 500 }).toEqual({ path, body, failed: false });
    if (status >= 400) expect(answer).toMatchObject({ message: expect.any(String) });
    if (!path.endsWith('/return')) expect(JSON.stringify(answer)).not.toContain(host.credentials);
  }
  expect([...statuses].sort()).toEqual([200, 400, 403, 404, 409]);
  expect(site.errors).toEqual([]);
});

test.each([
  ['/games/pandemic/create', { setupData: { awayMinutes: 0 } }, /awayMinutes/],
  ['/games/pandemic/create', { setupData: { awayMinutes: LIMITS.awayMinutes + 1 } }, /awayMinutes/],
  ['/api/quick', { game: 'pandemic', numPlayers: 5, playerName: 'A' }, /numPlayers/],
  ['/api/quick', { game: 'pandemic', numPlayers: 2, playerName: 'x'.repeat(33) }, /playerName/],
  ['/api/seats', { seats: Array(LIMITS.page + 1).fill({ matchID: 'a' }) }, /seats/],
])('%s refuses what is past a limit, and names it (%#)', async (path, body, cause) => {
  const answer = await (await startSite()).request(path, body);
  expect(answer).toMatchObject({ status: 400, body: { message: expect.stringMatching(cause) } });
});

test.each([
  ['codes', '/api/codes/0', undefined],
  ['tables', '/api/quick', {}],
  ['joins', '/api/tables/0/return', {}],
])('a flood of %s at %s is refused', async (rate, path, body) => {
  const site = await startSite({ proxies: 1 });
  const flood = Array.from({ length: RATES[rate].points + 1 }, () => site.request(path, body));
  expect((await Promise.all(flood)).filter(({ status }) => status === 429)).toHaveLength(1);
});
