import { TIMES } from '../../protocol';
import { startSite } from '../testing/site';
import { rateKey, RATES } from './rates';
import { isFromInside } from './senders';

const keyOf = (remoteAddress, proxies, forwarded) =>
  rateKey({ socket: { remoteAddress }, headers: { 'x-forwarded-for': forwarded } }, proxies);

test.each([
  ['loopback is spared', '127.0.0.1', 0, undefined, null],
  ['mapped loopback is spared', '::ffff:127.0.0.1', 0, undefined, null],
  ['IPv6 loopback is spared', '::1', 0, undefined, null],
  ['a header is hearsay with no proxy', '192.0.2.1', 0, '127.0.0.1', '192.0.2.1'],
  ['a proxy ends the sparing', '127.0.0.1', 1, undefined, '127.0.0.1'],
  ['only the proxy’s own entry counts', '127.0.0.1', 1, '192.0.2.9, 192.0.2.1', '192.0.2.1'],
  ['two proxies add two entries', '127.0.0.1', 2, '192.0.2.1, 192.0.2.2', '192.0.2.1'],
  ['a port is left out', '127.0.0.1', 1, '203.0.113.7:40001', '203.0.113.7'],
  ['a mapped address is its IPv4', '127.0.0.1', 1, '[::ffff:203.0.113.7]:40001', '203.0.113.7'],
  ['a proxy’s word for a sender counts', '127.0.0.1', 1, '192.0.2.9, _a7:40001', 'named _a7'],
  ['a number is no address', '127.0.0.1', 1, '2130706433', 'named 2130706433'],
  ['a space parts no entries', '127.0.0.1', 1, 'via 192.0.2.1', 'named via 192.0.2.1'],
])('%s', (_, peer, proxies, forwarded, key) => {
  expect(keyOf(peer, proxies, forwarded)).toBe(key);
});

test.each(['[2001:db8::7]:40001', '[2001:db8::7]', '2001:db8::7:40001', '2001:DB8::7'])(
  'a proxy may write an IPv6 address as %s',
  (forwarded) => expect(keyOf('127.0.0.1', 1, forwarded)).toBe(keyOf('2001:db8::7', 0)),
);

test.each([
  ['10.0.0.7:40001', true],
  ['[fd00::7]:40001', true],
  ['203.0.113.7:40001', false],
  ['10.0.0.7, unknown', false],
  ['0x7f.1', false],
])('whether %s is inside is %s', (forwarded, inside) => {
  const headers = { 'x-forwarded-for': forwarded };
  expect(isFromInside({ socket: { remoteAddress: '127.0.0.1' }, headers }, 1)).toBe(inside);
});

test('an IPv6 network counts as one address', () => {
  expect(keyOf('2001:db8::1', 0)).toBe(keyOf('2001:db8::2', 0));
  expect(keyOf('2001:db8::1', 0)).not.toBe(keyOf('2001:db8:0:1::1', 0));
});

test.each([
  ['requests', 'polls a ticket and the queues', 60_000 / TIMES.quickPoll + 60_000 / TIMES.listPoll],
  ['tables', 'tries three queues', 3],
  ['codes', 'mistypes a code twice', 3],
  ['joins', 'sits down, and is moved', 2],
  ['records', 'opens the review', 1],
  ['connections', 'reloads, is moved, and comes through a restart', 5],
  ['syncs', 'reloads, is moved, and comes through a restart', 5],
  ['chats', 'says hello', 1],
])('there are %s enough for a club of thirty in which everyone %s', (rate, _, each) => {
  expect(RATES[rate].points).toBeGreaterThanOrEqual(30 * each);
});

async function createTooMany(site, headers) {
  const create = () => site.request('/games/pandemic/create', {}, headers);
  for (let count = 0; count < RATES.tables.points; count++) {
    expect((await create()).status).toBe(200);
  }
  return create();
}

test('loopback makes as many tables as it likes', async () => {
  expect((await createTooMany(await startSite())).status).toBe(200);
});

test('behind a proxy, each address has its own allowance', async () => {
  const site = await startSite({ proxies: 1 });
  const answer = await createTooMany(site, { 'x-forwarded-for': '192.0.2.1' });
  expect(answer).toMatchObject({ status: 429, body: { code: 'tooFast' } });
  expect(Number(answer.headers.get('retry-after'))).toBeGreaterThan(0);
  const neighbor = { 'x-forwarded-for': '192.0.2.2' };
  expect((await site.request('/games/pandemic/create', {}, neighbor)).status).toBe(200);
});

test.each([
  ['chats', 'chat'],
  ['syncs', 'sync'],
  ['messages', 'update'],
])('a flood of %s is refused', async (rate, event) => {
  const client = await (await startSite({ proxies: 1 })).connect('pandemic');
  const flood = Array.from({ length: RATES[rate].points + 1 }, () => client.ask(event));
  const codes = (await Promise.all(flood)).map(({ refusal }) => refusal.code);
  expect(codes.indexOf('tooFast')).toBe(RATES[rate].points);
});
