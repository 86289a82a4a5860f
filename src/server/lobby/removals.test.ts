import { startSite } from '../testing/site';

let site, table;
beforeEach(async () => {
  site = await startSite({ proxies: 1 });
  table = await site.open({ numPlayers: 4, setupData: {} });
});

async function join(playerName, address) {
  const path = `/games/pandemic/${table.matchID}/join`;
  const { body } = await site.request(path, { playerName }, { 'x-forwarded-for': address });
  return body.code ?? { playerID: body.playerID, credentials: body.playerCredentials };
}

test('a removed player is kept out by name and by address, until the host relents', async () => {
  const host = await join('Ann', '203.0.113.1');
  const { credentials } = await join('Ben', '203.0.113.2');
  const { body } = await table.post('remove', { ...host, seat: 1 });
  expect(body.removed).toEqual(['Ben']);
  const standing = await site.request('/api/seats', { seats: [{ ...table, credentials }] });
  expect(standing.body.seats[0]).toMatchObject({ playerID: null, removedAs: 'Ben' });

  expect(await join('BEN', '203.0.113.3')).toBe('removed');
  expect(await join('Not Ben', '203.0.113.2')).toBe('removed');
  const guest = await join('Cleo', '203.0.113.3');
  expect((await table.post('readmit', { ...guest, name: 'Ben' })).body.code).toBe('notHost');
  expect((await table.post('readmit', { ...host, name: 'Ben' })).body.removed).toEqual([]);
  expect(await join('Ben', '203.0.113.2')).toHaveProperty('credentials');
});

test('an address that somebody still seated shares keeps nobody out', async () => {
  const host = await join('Ann', '203.0.113.1');
  await join('Ben', '203.0.113.1');
  await table.post('remove', { ...host, seat: 1 });
  expect(await join('Ben', '203.0.113.1')).toBe('removed');
  expect(await join('Cleo', '203.0.113.1')).toHaveProperty('credentials');
});

test('an address is also learned from the first sync', async () => {
  const host = await join('Ann', '203.0.113.1');
  const guest = await join('Ben', '203.0.113.2');
  await site.matches.change(table, ({ players }) => delete players[1].address);
  const extraHeaders = { 'x-forwarded-for': '203.0.113.2' };
  const socket = await site.connect('pandemic', { extraHeaders });
  await socket.ask('sync', table.matchID, guest.playerID, guest.credentials);
  await table.post('remove', { ...host, seat: 1 });
  expect(await join('Not Ben', '203.0.113.2')).toBe('removed');
});
