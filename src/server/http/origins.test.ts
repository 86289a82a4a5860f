import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { RATES } from '../limits/rates';
import { describeOnPostgres, newDatabase } from '../testing/postgres';
import { onCleanup, startSite } from '../testing/site';

const PAGE = 'https://client.example';
const TRANSPORTS = ['polling', 'websocket'];
const UPGRADE = {
  connection: 'Upgrade',
  upgrade: 'websocket',
  'sec-websocket-version': '13',
  'sec-websocket-key': Buffer.alloc(16).toString('base64'),
};

/** engine.io would wait half a minute for a poll to say goodbye with. */
function closeAfterTest(url, answer) {
  if (!answer.startsWith('0')) return;
  const session = `${url}/socket.io/?EIO=4&transport=polling&sid=${JSON.parse(answer.slice(1)).sid}`;
  onCleanup(() => fetch(session, { method: 'POST', body: '1' }));
}

/** Begins a connection. Unlike `fetch`, it may name any `Host`. */
const handshake = ({ url }, transport, headers = {}, query = '') =>
  new Promise((resolve, reject) => {
    request(`${url}/socket.io/?EIO=4&transport=${transport}${query}`, {
      headers: { ...(transport === 'websocket' && UPGRADE), ...headers },
    })
      .on('upgrade', (_, socket) => resolve({ status: 200 }, socket.destroy()))
      .on('response', async (response) => {
        const { statusCode: status, headers } = response;
        const body = await text(response);
        closeAfterTest(url, body);
        resolve({ status, headers, body });
      })
      .on('error', reject)
      .end();
  });

const preflight = ({ url }, path, origin) =>
  fetch(url + path, {
    method: 'OPTIONS',
    headers: {
      origin,
      'access-control-request-method': 'POST',
      'access-control-request-headers': 'content-type',
    },
  });

describe.each(TRANSPORTS)('a connection by %s', (transport) => {
  test('must come from the site’s own origin, however a proxy writes it, or a listed one', async () => {
    const site = await startSite({ proxies: 1, origins: [PAGE] });
    const own = 'https://play.example';
    for (const [origin, host, forwarded, status] of [
      [own, 'play.example:443', '', 200],
      [own, 'Play.Example', '', 200],
      ['http://play.example', 'play.example:80', '', 200],
      ['http://[::1]:8080', '[::1]:8080', '', 200],
      [own, 'inner.example', 'play.example, inner.example', 200],
      [own, 'inner.example', 'PLAY.example:443,inner.example', 200],
      [PAGE, 'play.example', '', 200],
      [own, 'play.example:8443', '', 403],
      [own, 'inner.example', 'other.example, play.example', 403],
      [own, 'no host', '', 403],
      ['http://client.example', 'play.example', '', 403],
      [`${PAGE}.example`, 'play.example', '', 403],
      ['null', 'play.example', '', 403],
    ]) {
      const headers = { origin, host, 'x-forwarded-host': forwarded };
      expect([headers, (await handshake(site, transport, headers)).status]).toEqual([
        headers,
        status,
      ]);
    }
  });

  test('is not let in by X-Forwarded-Host without TRUST_PROXY', async () => {
    const headers = { origin: PAGE, 'x-forwarded-host': 'client.example' };
    expect((await handshake(await startSite(), transport, headers)).status).toBe(403);
  });

  test('gets 429 and Retry-After once its address has made too many', async () => {
    const site = await startSite({ proxies: 1 });
    const from = (address) => ({ 'x-forwarded-for': address });
    for (let port = 1; port <= RATES.connections.points; port++) {
      expect((await handshake(site, 'websocket', from(`203.0.113.7:${port}`))).status).toBe(200);
    }
    for (const query of ['', '&sid=a&sid=']) {
      const { status, headers, body } = await handshake(
        site,
        transport,
        from('203.0.113.7'),
        query,
      );
      expect(status).toBe(429);
      const seconds = Number(headers['retry-after']);
      expect(JSON.parse(body)).toMatchObject({ code: 'tooFast', params: { seconds } });
    }
    expect((await handshake(site, transport, from('203.0.113.8:1'))).status).toBe(200);
  });
});

test('a refused origin is logged as text, but a flood of them is not', async () => {
  const site = await startSite({ logLevel: 'info' });
  const origin = 'https://a.example","level":60';
  for (let count = 0; count < 40; count++) {
    await handshake(site, 'websocket', { origin, host: 'play.example' });
  }
  const lines = site.errors.filter((line) => line.origin);
  expect(lines).toHaveLength(30);
  expect(lines[0]).toMatchObject({ level: 30, origin, hosts: ['play.example'] });
});

test('a listed page may read routes, refusals and polling, and no other may', async () => {
  const site = await startSite({ origins: [PAGE], logLevel: 'info' });
  const other = 'https://other.example';
  const reader = ({ headers }) => headers.get('access-control-allow-origin');
  const polling = '/socket.io/?EIO=4&transport=polling&sid=gone';
  for (const path of ['/games', '/api/tables', '/api/tables/none', '/api/nothing', polling]) {
    const get = (origin) => fetch(site.url + path, { headers: { origin } });
    const response = await get(PAGE);
    expect([path, reader(response), reader(await get(other))]).toEqual([path, PAGE, null]);
    expect(response.headers.get('vary')).toContain('Origin');
    expect(response.headers.get('access-control-expose-headers')).toContain('Retry-After');
  }
  for (const path of ['/games/pandemic/create', '/api/quick', polling]) {
    const response = await preflight(site, path, PAGE);
    expect([response.status, reader(response)]).toEqual([204, PAGE]);
    expect(response.headers.get('access-control-allow-headers')).toBe('content-type');
    expect(reader(await preflight(site, path, other))).toBe(null);
  }
  expect((await preflight(site, '/api/quick', 'https://third.example')).status).toBe(403);
  expect(site.errors.at(-1)).toMatchObject({ origin: 'https://third.example' });
});

describeOnPostgres('on two servers', () => {
  test('a listed page may read a poll that one passes on to the other', async () => {
    const settings = { databaseUrl: await newDatabase(), origins: [PAGE] };
    const [owner, relay] = [await startSite(settings), await startSite(settings)];
    const { sid } = JSON.parse((await handshake(owner, 'polling', { origin: PAGE })).body.slice(1));
    const path = `/socket.io/?EIO=4&transport=polling&sid=${sid}`;
    expect((await preflight(relay, path, PAGE)).status).toBe(204);
    const headers = { origin: PAGE };
    const posted = await fetch(relay.url + path, { headers, method: 'POST', body: '40/pandemic,' });
    const polled = await fetch(relay.url + path, { headers });
    expect([await posted.text(), await polled.text()]).toEqual([
      'ok',
      expect.stringMatching(/^40\/pandemic,/),
    ]);
    for (const { headers } of [posted, polled]) {
      expect(headers.get('access-control-allow-origin')).toBe(PAGE);
    }
  });
});
