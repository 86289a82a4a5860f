import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

// Without Jest's NODE_ENV, under which boardgame.io checks the whole state after every move.
const options = { encoding: 'utf8', env: { PATH: process.env.PATH }, timeout: 50_000 };
const cordon = (...args) => spawnSync(process.execPath, ['dist/node/cli.js', ...args], options);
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
    const run = cordon('replay', worked('chain-outbreak'), '--review', '--json');
    expect(run.stderr).toContain('too short to play on');
    const [{ review }] = linesOf(run);
    const [{ turn, before, after, cost, luck }] = review;
    expect(turn).toBe(1);
    expect(before - cost + luck).toBeCloseTo(after);
  });

  test('tells the story without --json', () => {
    expect(cordon('replay', worked('chain-outbreak')).stdout).toContain('Algiers set off Cairo');
  });
});

describe('analyze', () => {
  const typed = 'examples/position.json';

  test('prints one line of plans for a typed position, and words without --json', () => {
    const run = cordon('analyze', typed, '--seed', '2', '--budget', '2', '--json');
    const [{ plans }, ...more] = linesOf(run);
    expect([run.status, run.stderr, more]).toEqual([0, '', []]);
    expect(plans[0]).toEqual({ moves: expect.any(Array), chance: expect.any(Number) });
    expect(plans[0].moves.at(-1)).toEqual([0, 'endActions']);
    expect(cordon('analyze', typed, '--budget', '2').stdout).toMatch(/^1\. .*% .*End the turn$/m);
  });

  test.each([
    ['chain-outbreak', 0, { plans: expect.any(Array) }, /too short.*"fillUnseen": true/],
    ['first-edition', 1, { error: expect.stringMatching(/^moves\[\d+\] is illegal/) }, /^$/],
    ['unknown-city', 2, { error: expect.stringMatching(/^position/) }, /^$/],
  ])('answers %s with status %d', (name, status, line, stderr) => {
    const run = cordon('analyze', worked(name), '--budget', '2', '--json');
    expect([run.status, linesOf(run)]).toEqual([status, [line]]);
    expect(run.stderr).toMatch(stderr);
  });
});

describe('arena', () => {
  test('gives the same games on any number of threads, and records that replay to them', () => {
    const folder = mkdtempSync(join(tmpdir(), 'cordon-'));
    const arena = (...args) => {
      const run = cordon('arena', '--bot', 'random', '--games', '4', '--json', ...args);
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

  describe('with the scripted partner', () => {
    const table = '--partner scripted --bot quick --budget 4 --games 1 --seed 2'.split(' ');

    test('finds no fault in a game of Pandemic, where bots must ask for consent', () => {
      const [{ consent, talk }] = linesOf(cordon('arena', ...table, '--epidemics', '6', '--json'));
      expect([consent, talk.firstFaults]).toEqual(['ask', []]);
      expect(talk.promises.happened).toBeGreaterThan(0);
      expect(talk.statements.reasons.said).toBeGreaterThan(0);
    });

    test('finds none in a game of The Cure, and prints its talk', () => {
      const game = ['--game', 'the-cure', '--difficulty', 'heroic'];
      const { stdout } = cordon('arena', ...table, ...game, '--talk');
      expect(stdout).toMatch(/Player 1: “Player 2, please \w[^]*Player 2: “Yes, Player 1/);
      expect(stdout).toMatch(/^Untrue statements: 0 \(deeds 0 of [1-9]/m);
      expect(stdout).not.toMatch(/Game 1, turn|talk\.\w|\{\{/);
    });
  });

  test.each([
    [['--players', '9'], '2 to 5 players'],
    [['--difficulty', 'heroic'], 'no --difficulty'],
    [['--bot', 'random,random,random'], '3 bots for 2 players'],
    [['--bot', 'genius'], 'The bots are'],
    [['--bot', './absent.js'], 'There is no file'],
    [['--partner', 'scripted', '--bot', 'random'], 'needs expert or quick'],
    [['--talk'], 'only beside a --partner'],
    [['--games', '1.5'], 'whole number'],
  ])('refuses %j', (args, cause) => {
    const { status, stderr } = cordon('arena', ...args);
    expect([status, stderr]).toEqual([1, expect.stringContaining(cause)]);
  });
});

describe('a bot of your own', () => {
  const folder = mkdtempSync(join(tmpdir(), 'cordon-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  function enter(source, ...args) {
    const file = join(folder, 'bot.mjs');
    writeFileSync(file, source);
    return cordon('arena', '--bot', file, '--games', '1', ...args);
  }

  test.each(['pandemic', 'the-cure'])('the example plays %s alike on any threads', (game) => {
    const table = ['--game', game, '--bot', 'examples/careful-bot.js,quick', '--games', '2'];
    const [alone, together] = ['1', '2'].map((jobs) => {
      const [{ msPerTurn, cpuMsPerTurn, ...standings }] = linesOf(
        cordon('arena', ...table, '--jobs', jobs, '--json'),
      );
      return standings;
    });
    expect(alone).toMatchObject({ game, games: 2, bot: 'examples/careful-bot.js,quick' });
    expect(together).toEqual(alone);
  });

  test('sees no secret, may print, and cannot change the match through its view', () => {
    const { status, stderr } = enter(
      `export default (view, seat, { rules }) => {
        console.error(JSON.stringify({ seat, view }));
        const move = rules.legalMoves(view, seat).at(-1);
        view.stations.length = 0;
        return move;
      };`,
      ...['--epidemics', '6'],
    );
    const asked = linesOf({ stdout: stderr });
    expect([status, asked.length > 1]).toEqual([0, true]);
    for (const { seat, view } of asked) {
      const { hand, told } = view.players[1 - seat];
      expect(view).not.toHaveProperty('secret');
      expect(told).toEqual(expect.arrayContaining(hand));
      expect(view.stations).toContain('atlanta');
    }
  });

  test.each([
    ['export default {', /bot\.mjs cannot be loaded: SyntaxError/],
    ['export const bot = () => {}', /must have a function .* as its default export/],
    [
      'export default (view) => view.a.b',
      /in seat \d threw TypeError: .*\n +at .*bot\.mjs:1:\d+\)\n$/,
    ],
    ['export default async () => {}', /returned undefined, and not a move/],
    ['export default () => []', /returned \[\], and not a move/],
    ['export default () => ({ name: "drive", to: "tokyo" })', /"tokyo".* is illegal\. .*Tokyo/],
    ['export default () => ({ name: "teleport" })', /is illegal\. .*teleport/],
    [
      'export default (view, seat) => ({ name: "say", remark: { kind: "ask", to: 1 - seat, wish: null } })',
      /still playing say after 10000 moves/,
    ],
  ])('is told what is wrong with `%s`', (source, cause) => {
    const { status, stderr } = enter(source);
    expect([status, stderr]).toEqual([1, expect.stringMatching(cause)]);
  });
});

test.each([
  [['repaly'], "unknown command 'repaly'"],
  [['--port', 'eighty'], 'whole number from 0 to 65535'],
  [['serve', '--data-dir', 'package.json'], 'Matches cannot be kept in DATA_DIR'],
])('%j is refused in one line', (args, cause) => {
  const { status, stderr } = cordon(...args);
  expect([status, stderr.split('\n')]).toEqual([1, [expect.stringContaining(cause), '']]);
});

describe('escape codes never reach the terminal', () => {
  const CODES = '\u001b]0;x\u0007\u009b2J\u202e\r';
  const folder = mkdtempSync(join(tmpdir(), 'cordon-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  function fileOf(name, text) {
    writeFileSync(join(folder, name), text);
    return join(folder, name);
  }
  const record = JSON.parse(readFileSync(worked('forecast')));
  const changed = (name, fields) => fileOf(name, JSON.stringify({ ...record, ...fields }));
  const records = [
    changed('move', { moves: [[0, CODES]] }),
    changed('argument', { moves: [[0, 'drive', { to: CODES }]] }),
    changed('key', { position: { ...record.position, cubes: { [CODES]: {} } } }),
    changed(CODES, {}),
    fileOf('text', CODES),
    `absent${CODES}`,
  ];

  test.each([
    ['replay', ['replay', ...records]],
    ['replay --json', ['replay', '--json', ...records]],
    [
      'arena',
      [
        'arena',
        '--games',
        '1',
        '--bot',
        fileOf('bot.mjs', `throw Error(${JSON.stringify(CODES)})`),
      ],
    ],
    ['an unknown command', [CODES]],
    ['serve', ['--data-dir', join(records[0], CODES)]],
  ])('from %s', (_, args) => {
    const { stdout, stderr } = cordon(...args);
    expect(stdout + stderr).toContain('\\u009b2J\\u202e');
    expect(
      [...CODES].filter((char) => /\p{C}/u.test(char) && (stdout + stderr).includes(char)),
    ).toEqual([]);
  });

  test('and JSON still holds them', () => {
    const [{ refused }] = linesOf(cordon('replay', '--json', records[0]));
    expect(refused.reason).toContain(CODES);
  });
});
