// Packs Cordon, installs the tarball in an empty folder, and uses it there as a stranger would.
import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { after, test } from 'node:test';
import { setTimeout } from 'node:timers/promises';

const ADDON = 'node_modules/better-sqlite3/build/Release/better_sqlite3.node';
const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const folder = mkdtempSync(join(tmpdir(), 'cordon-'));
after(() => rmSync(folder, { recursive: true }));

const there = { cwd: folder, encoding: 'utf8', env: { PATH: process.env.PATH } };
const command = join(folder, 'node_modules/.bin/cordon');
const cordon = (...args) => execFileSync(command, args, there);
const readThere = (path) => readFileSync(join(folder, path), 'utf8');
const npm = (args, cwd) => execFileSync('npm', [...args, '--loglevel=error'], { cwd }).toString();

// npm 12 prints an object by name, where earlier versions print a list.
const packed = JSON.parse(npm(['pack', '--json', '--pack-destination', folder]));
const [{ filename, files }] = Object.values(packed);
writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
// The one install script that matters compiles SQLite, for minutes. The checkout has just done so.
npm(['install', '--ignore-scripts', '--no-audit', '--prefer-offline', `./${filename}`], folder);
const withoutBinding = spawnSync(command, ['--host', '127.0.0.1', '--port', '0'], {
  ...there,
  timeout: 60_000,
});
cpSync(ADDON, join(folder, ADDON));

test('without SQLite’s binding, it says in one line how to get it', () => {
  assert.match(
    withoutBinding.stderr,
    /^SQLite’s binding is missing.*npm rebuild better-sqlite3.*\n$/,
  );
  assert.equal(withoutBinding.status, 1);
});

test('package.json allows SQLite’s install script, and rules on every other', () => {
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  const scripted = Object.keys(packages)
    .filter((path) => packages[path].hasInstallScript)
    .map((path) => path.split('node_modules/').at(-1));
  // Bare names: npm cannot check a pinned version against a lock file without URLs.
  assert.deepEqual(new Set(Object.keys(manifest.allowScripts)), new Set(scripted));
  assert.equal(manifest.allowScripts['better-sqlite3'], true);
});

test('it holds the product and its licenses, and nothing of this machine', () => {
  const read = (path) => readFileSync(join(folder, 'node_modules/cordon', path), 'utf8');
  for (const { path } of files) {
    assert.doesNotMatch(path, /\.test\.|testing|stress|\.map$/);
    assert.ok(!read(path).includes(process.cwd()), `${path} names the checkout`);
  }
  assert.match(read('LICENSE'), /The Cordon authors/);
  assert.match(read('dist/client/licenses.txt'), /SIL OPEN FONT LICENSE Version 1\.1/);
  const inServiceWorker = [...read('dist/client/sw.js').matchAll(/workbox:([a-z-]+):/g)];
  assert.ok(inServiceWorker.length > 0);
  for (const [, name] of inServiceWorker)
    assert.ok(read('dist/client/licenses.txt').includes(`## workbox-${name} `), name);
  assert.match(read('dist/node/licenses.txt'), /@koa\/cors - 5\./);
});

test('--version', () => assert.equal(cordon('--version'), `${manifest.version}\n`));

test('the example bot plays beside an expert', () => {
  const bots = './node_modules/cordon/examples/careful-bot.js,expert';
  const line = cordon('arena', '--bot', bots, '--games', '2', '--budget', '2', '--json');
  assert.equal(JSON.parse(line).games, 2);
});

test('it analyzes the example position', () => {
  const file = 'node_modules/cordon/examples/position.json';
  const { plans } = JSON.parse(cordon('analyze', file, '--budget', '2', '--json'));
  assert.deepEqual(plans[0].moves.at(-1), [0, 'endActions']);
});

test('the example agents play the same games in Python and in JavaScript', () => {
  const python = 'python3 node_modules/cordon/examples/careful_agent.py';
  const node = 'node node_modules/cordon/examples/careful-agent.js';
  const printed = cordon(
    ...'arena --benchmark strain-5 --games 2 --jobs 1 --results games.csv'.split(' '),
    ...['--bot', `exec:${python}`, '--versus', `exec:${node}`, '--records', 'records'],
  );
  assert.equal(printed.match(/\d decisions a second/g).length, 2);
  assert.equal(readThere('games.csv').trim().split('\n').length, 5);
  assert.equal(readThere('records/game-2.json'), readThere('records/versus-2.json'));
});

test('its JSON Schemas are those of the code: if not, run `npm run build:schemas`', () => {
  const fresh = mkdtempSync(join(folder, 'schemas-'));
  execFileSync(process.execPath, ['dist/tools/tools.js', 'schemas', fresh]);
  assert.deepEqual(readdirSync(fresh), readdirSync('schemas'));
  for (const name of readdirSync(fresh)) {
    const published = createRequire(join(folder, 'package.json'))(`cordon/schemas/${name}`);
    assert.deepEqual(published, JSON.parse(readFileSync(join(fresh, name), 'utf8')));
  }
});

test('it serves the site, and bots play both games to records that replay', async (t) => {
  const bots = { BOT_PACE: '0', BOT_EFFORT: '0.02' };
  const env = { ...there.env, ...bots, LOG_LEVEL: 'error', NOTICE_HOSTS: 'none' };
  const server = spawn(command, ['--host', '127.0.0.1', '--port', '0'], { ...there, env });
  const errors = text(server.stderr);
  t.after(() => server.kill('SIGKILL'));
  const signal = AbortSignal.timeout(120_000);
  const [url] = String(await once(server.stdout, 'data', { signal })).match(/http\S+/);
  const get = (path, options) => fetch(url + path, { signal, ...options });

  const page = await (await get('/', { headers: { accept: 'text/html' } })).text();
  assert.equal((await get(page.match(/src="(\/assets\/[^"]+)"/)[1])).status, 200);
  // socket.io 3 would not state a limit.
  assert.match(await (await get('/socket.io/?EIO=4&transport=polling')).text(), /maxPayload/);

  for (const game of ['pandemic', 'the-cure']) {
    const created = await get(`/games/${game}/create`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ numPlayers: 2, setupData: { bots: [0, 1] } }),
    });
    const table = `/api/tables/${(await created.json()).matchID}`;
    while (!(await (await get(table)).json()).finished) await setTimeout(100);
    writeFileSync(join(folder, 'game.json'), await (await get(`${table}/record`)).text());
    assert.equal(JSON.parse(cordon('replay', 'game.json', '--json')).step, 'over');
  }

  const samePort = ['--host', '127.0.0.1', '--port', new URL(url).port];
  for (const [flags, refusal] of [
    [samePort, /^Matches cannot be kept in DATA_DIR, .*: another server is using it.*\n$/],
    [[...samePort, '--data-dir', 'other'], /^Port \d+ is already in use.*\n$/],
  ]) {
    const rival = spawnSync(command, flags, there);
    assert.match(rival.stderr, refusal);
    assert.equal(rival.status, 1);
  }

  server.kill('SIGTERM');
  assert.deepEqual(await once(server, 'close'), [0, null]);
  // A seat whose bot fails makes plain moves, so only the log would show it.
  assert.equal(await errors, '');
});

test('a strict program compiles against its types, and runs', () => {
  cpSync('scripts/trial/consumer.ts', join(folder, 'consumer.ts'));
  // boardgame.io's own declarations do not pass a check.
  const flags = ['--strict', '--skipLibCheck', '--types', 'node'];
  const tsc = [resolve('node_modules/typescript/bin/tsc'), ...flags];
  const node = (...args) => execFileSync(process.execPath, args, { ...there, stdio: 'inherit' });
  node(...tsc, 'consumer.ts', '--module', 'preserve', '--moduleResolution', 'bundler', '--noEmit');
  node(...tsc, 'consumer.ts', '--module', 'nodenext');
  node('consumer.js');
});
