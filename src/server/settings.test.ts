import { resolve } from 'node:path';
import { addressesOf } from './http/addresses';
import { DEFAULT_HOSTS } from './notices/hosts';
import { readSettings, StartError } from './settings';
import { startSite } from './testing/site';

test('no setting is needed, and an empty one is unset', () => {
  const defaults = {
    port: 8000,
    dataDir: resolve('data'),
    proxies: 0,
    origins: [],
    botPace: 1,
    botEffort: 1,
    noticeHosts: DEFAULT_HOSTS,
    logLevel: 'info',
  };
  expect(readSettings({ PORT: '', HOST: '', DATABASE_URL: '' })).toEqual(defaults);
});

test.each([
  ['true', 1],
  ['false', 0],
  ['0', 0],
  ['2', 2],
])('TRUST_PROXY=%s means %i proxies', (TRUST_PROXY, proxies) => {
  expect(readSettings({ TRUST_PROXY })).toMatchObject({ proxies });
});

test.each(['0.25', '.5', '1'])('BOT_EFFORT=%s is read as a number', (BOT_EFFORT) => {
  expect(readSettings({ BOT_EFFORT })).toMatchObject({ botEffort: Number(BOT_EFFORT) });
});

test.each([
  ['PORT', 'eighty'],
  ['PORT', '70000'],
  ['PORT', '80.5'],
  ['BOT_PACE', '-1'],
  ['BOT_EFFORT', '0'],
  ['BOT_EFFORT', '1.5'],
  ['BOT_EFFORT', 'half'],
  ['TRUST_PROXY', 'perhaps'],
  ['DATABASE_URL', 'mysql://localhost/cordon'],
  ['LOG_LEVEL', 'loud'],
])('%s=%s is refused by name', (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(StartError);
  expect(() => readSettings({ [name]: value })).toThrow(name);
});

test.each([
  ['https://a.example', ['https://a.example']],
  [' HTTPS://A.Example:443/ , http://[::1]:5173,', ['https://a.example', 'http://[::1]:5173']],
  ['http://a.example:80 https://a.example:80', ['http://a.example', 'https://a.example:80']],
  ['https://bücher.example', ['https://xn--bcher-kva.example']],
  [' ', []],
])('ORIGINS=%j is read as browsers name origins', (ORIGINS, origins) => {
  expect(readSettings({ ORIGINS })).toMatchObject({ origins });
});

test.each([
  ['*', /no wildcard/],
  ['https://*.example', /no wildcard/],
  ['localhost:5173', /like https:/],
  ['ws://a.example', /like https:/],
  ['null', /like https:/],
  ['https://a.example:99999', /like https:/],
  ['https://a.example;https://b.example', /commas.*like https:/],
  ['https://a.example/client/', /write only https:\/\/a.example,/],
])('ORIGINS with %s is refused with advice', (entry, advice) => {
  const read = () => readSettings({ ORIGINS: `https://good.example,${entry}` });
  expect(read).toThrow(StartError);
  expect(read).toThrow(`ORIGINS must be origins separated by commas, but it has "${entry}"`);
  expect(read).toThrow(advice);
});

test('a port in use is named', async () => {
  const { port } = await startSite();
  await expect(startSite({ port })).rejects.toThrow(`Port ${port} is already in use`);
});

test('a LAN address is given only when the server listens there', () => {
  const networks = {
    lo: [{ address: '127.0.0.1', family: 'IPv4', internal: true }],
    wifi: [{ address: '192.0.2.7', family: 'IPv4', internal: false }],
  };
  expect(addressesOf({ address: '::', family: 'IPv6', port: 80 }, networks)).toEqual({
    local: 'http://localhost:80',
    lan: ['http://192.0.2.7:80'],
  });
  expect(addressesOf({ address: '::1', family: 'IPv6', port: 80 }, networks)).toEqual({
    local: 'http://[::1]:80',
    lan: [],
  });
});
