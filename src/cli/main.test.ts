import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const cordon = (...args) =>
  spawnSync(process.execPath, ['dist/node/cli.js', ...args], { encoding: 'utf8' });
const linesOf = ({ stdout }) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const worked = (name) => `src/games/pandemic/cases/${name}.json`;

describe('replay', () => {
  test.each([
    [0, ['forecast']],
    [1, ['first-edition', 'forecast']],
    [2, ['unknown-city', 'missing', 'first-edition']],
  ])('exits with %d, and prints a line for each of %j', (status, names) => {
    const run = cordon('replay', ...names.map(worked), '--json');
    expect([run.status, linesOf(run).length]).toEqual([status, names.length]);
  });

  test('judges each turn with --review', () => {
    const [{ review }] = linesOf(cordon('replay', worked('chain-outbreak'), '--review', '--json'));
    const [{ turn, before, after, cost, luck }] = review;
    expect(turn).toBe(1);
    expect(before - cost + luck).toBeCloseTo(after);
  });

  test('tells the story without --json', () => {
    expect(cordon('replay', worked('chain-outbreak')).stdout).toContain('Algiers set off Cairo');
  });
});

describe('arena', () => {
  test('gives the same games on any number of threads, and records that replay to them', () => {
    const folder = mkdtempSync(join(tmpdir(), 'cordon-'));
    const arena = (...args) => {
      const run = cordon('arena', '--bot', 'random', '--games', '6', '--json', ...args);
      const [{ msPerTurn, cpuMsPerTurn, ...standings }] = linesOf(run);
      return standings;
    };
    const standings = arena('--jobs', '1', '--records', folder);
    const files = readdirSync(folder).map((file) => join(folder, file));
    const results = linesOf(cordon('replay', ...files, '--json')).map(
      ({ result }) => result.reason,
    );
    rmSync(folder, { recursive: true });

    expect(arena('--jobs', '2')).toEqual(standings);
    const losses = Object.entries(standings.losses).flatMap(([why, n]) => Array(n).fill(why));
    expect(results.sort()).toEqual(losses.sort());
  });

  test.each([
    [['--players', '9'], '2 to 4 players'],
    [['--difficulty', 'heroic'], 'no --difficulty'],
    [['--bot', 'random,random,random'], '3 bots for 2 players'],
    [['--bot', 'genius'], 'The bots are'],
    [['--games', '1.5'], 'whole number'],
  ])('refuses %j', (args, cause) => {
    const { status, stderr } = cordon('arena', ...args);
    expect([status, stderr]).toEqual([1, expect.stringContaining(cause)]);
  });
});
