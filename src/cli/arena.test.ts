import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { hasEnded } from '../../bots/arena/agents/testing/processes';

const folder = mkdtempSync(join(tmpdir(), 'cordon-'));
afterAll(() => rmSync(folder, { recursive: true }));

const ARENA = ['dist/node/cli.js', 'arena'];
const options = { encoding: 'utf8', env: { PATH: process.env.PATH }, timeout: 50_000 };
const arena = (...args) => spawnSync(process.execPath, [...ARENA, ...args], options);
const rowsIn = (file) => readFileSync(file, 'utf8').trim().split('\n').map(JSON.parse);

test('the Python example plays as the bot file does, and a sequential run stops in deal order', () => {
  const [first, won, second] = ['first', 'won', 'second'].map((name) => join(folder, name));
  const table = ['--benchmark', 'cure-heroic', '--games', '10', '--json'];
  arena(...table, '--bot', 'examples/careful-bot.js', '--jobs', '1', '--results', first);
  writeFileSync(won, readFileSync(first, 'utf8').replaceAll('"won":false', '"won":true'));
  const bots = 'exec:python3 examples/careful_agent.py' + ',examples/careful-bot.js'.repeat(3);
  const { stdout, stderr } = arena(
    ...[...table, '--bot', bots, '--jobs', '2', '--results', second],
    ...['--versus', won, '--sequential'],
  );

  expect(stderr).toBe('');
  // Nine straight losses are the fewest that the test takes for proof.
  expect(JSON.parse(stdout)).toMatchObject({
    benchmark: 'cure-heroic',
    games: 9,
    paired: { onlyVersus: 9, difference: -1, verdict: 'weaker', rule: { games: 10 } },
  });
  const gamesIn = (file) => rowsIn(file).map(({ bots, cpuMs, thinkingMs, ...game }) => game);
  expect(gamesIn(second)).toEqual(gamesIn(first).slice(0, 9));
});

const WITH_CHILD = 'exec:sleep 600 & echo $! >&2;';
const TABLE = ['--game', 'the-cure', '--games', '1', '--bot'];

test('an illegal move names the game, the seat and the cause, and leaves no child', async () => {
  const line = '{"type": "play", "moves": [{"name": "pass"}]}';
  const { status, stderr } = arena(
    ...TABLE,
    `random,${WITH_CHILD} read a; echo '${line}'; cat >/dev/null`,
  );
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/^\d+\nerror: Game 1: exec:.* in seat 1 tried .*pass.* is illegal\. \w/),
  ]);
  await hasEnded(parseInt(stderr));
});

test('nor does a run that is interrupted', async () => {
  const run = spawn(process.execPath, [...ARENA, ...TABLE, `${WITH_CHILD} wait,random`], options);
  const [pid] = await once(run.stderr, 'data');
  run.kill('SIGINT');
  expect(await once(run, 'exit')).toEqual([null, 'SIGINT']);
  await hasEnded(parseInt(pid));
});
