import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { startSite, tempDir } from '../testing/site';

const SCRIPT = 'void 0;'.repeat(500);

let get;
beforeEach(async () => {
  const dist = tempDir();
  mkdirSync(join(dist, 'client/assets'), { recursive: true });
  writeFileSync(join(dist, 'private.txt'), 'private');
  writeFileSync(join(dist, 'client/index.html'), 'page');
  writeFileSync(join(dist, 'client/assets/app-1a.js'), SCRIPT);
  writeFileSync(join(dist, 'client/assets/app-1a.js.gz'), gzipSync(`${SCRIPT}gzip`));
  writeFileSync(join(dist, 'client/assets/app-1a.js.br'), brotliCompressSync(`${SCRIPT}br`));
  const { url } = await startSite({ clientDir: join(dist, 'client') });
  get = (path, headers) => fetch(url + path, { headers });
});

test.each(['/', '/t/0123', '/gamesroom'])('%s is the page, never cached', async (path) => {
  const response = await get(path);
  expect(await response.text()).toBe('page');
  expect(response.headers.get('cache-control')).toBe('no-cache');
});

test.each([
  ['gzip, deflate, br', 'br'],
  ['gzip, deflate', 'gzip'],
  ['deflate', ''],
])('who accepts %s gets an asset as it was built, cached for good', async (accepted, copy) => {
  const response = await get('/assets/app-1a.js', { 'accept-encoding': accepted });
  expect(await response.text()).toBe(SCRIPT + copy);
  expect(response.headers.get('content-encoding')).toBe(copy || null);
  expect(response.headers.get('content-type')).toContain('javascript');
  expect(response.headers.get('vary')).toBe('Accept-Encoding');
  expect(response.headers.get('cache-control')).toContain('immutable');
});

test('what is no file of the client is not found', async () => {
  for (const path of ['/assets/old.js', '/..%2fprivate.txt', '/%00.js', '/%zz.js', '/api/x']) {
    expect([path, (await get(path)).status]).toEqual([path, 404]);
  }
});

test('headers forbid foreign scripts and readers, but not plain HTTP', async () => {
  const { headers, status } = await get('/healthz', { origin: 'http://elsewhere.example' });
  expect(status).toBe(200);
  const policy = headers.get('content-security-policy');
  expect(policy).toContain("script-src 'self' 'wasm-unsafe-eval';");
  expect(policy).not.toContain('upgrade-insecure-requests');
  expect(headers.get('x-content-type-options')).toBe('nosniff');
  expect(headers.has('strict-transport-security')).toBe(false);
  expect(headers.has('access-control-allow-origin')).toBe(false);
});
