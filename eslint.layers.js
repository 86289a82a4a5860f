// Imports point one way: each part of Cordon lists all that it may import. See docs/architecture.md.
import { readdirSync } from 'node:fs';

const NOT_GAMES = ['core', 'testing'];
const GAMES = readdirSync(new URL('src/games', import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && !NOT_GAMES.includes(entry.name))
  .map((entry) => entry.name);

const inFolder = (folder, ...names) => names.map((name) => `${folder}/${name}`);

const CORE = ['src/games/core'];
/** Every game, known only by its descriptor. */
const ANY_GAME = [...CORE, 'src/games/index.ts'];
const RECORDS = [...ANY_GAME, 'src/records'];
const NETWORK = ['bots/network'];
const SEARCH = [...CORE, ...NETWORK, 'bots/search'];
/** What every game's bots are made of. */
const BOT_PARTS = [
  ...SEARCH,
  ...inFolder('bots', 'team', 'partner', 'review', 'analysis', 'types.ts'),
];
/** What it takes to seat a bot. */
const SEATING = inFolder('bots', 'types.ts', 'index.ts', 'runner');
const PROTOCOL = inFolder(
  'src',
  'protocol.ts',
  'table-code.ts',
  'names.ts',
  'text-limits.ts',
  'seen.ts',
  'person-protocol.ts',
  'notice-protocol.ts',
  'group-protocol.ts',
  'slow-protocol.ts',
  'catch-up-protocol.ts',
  'quick-protocol.ts',
  'recovery-code.ts',
);
const KIT = [...CORE, 'src/ui'];
const SERVER = [...RECORDS, ...SEATING, ...PROTOCOL, 'src/server'];
const CLIENT = [
  ...[...RECORDS, ...SEATING, ...PROTOCOL, ...KIT, 'src/client'],
  ...inFolder('bots', 'search', 'review', 'analysis', 'arena'),
  'src/analysis',
];

function layersOf(game) {
  const home = `src/games/${game}`;
  const rules = [...CORE, ...inFolder(home, 'rules', 'content', 'talk', 'locales')];
  const engine = [
    ...rules,
    ...inFolder(
      home,
      'locales',
      'index.ts',
      'game.ts',
      'record.ts',
      'spelling.ts',
      'analysis',
      'position-faults.ts',
      'expansion-faults.ts',
      'upgrades.ts',
      'words.ts',
    ),
  ];
  return [
    [[`${home}/**`], engine],
    [inFolder(home, 'rules/**', 'content/**', 'talk/**'), rules],
    [[`${home}/lesson/**`], [...rules, `${home}/lesson`]],
    [
      [`${home}/ui/**`],
      [...KIT, home, ...inFolder('bots/search', 'random.ts', 'seeded-chance.ts')],
    ],
    [[`bots/${game}/**`], [...engine, ...BOT_PARTS, `bots/${game}`]],
  ];
}

/** Rows of files, and what they may import. The last row that names a file is the one that counts. */
export const LAYERS = [
  // A new folder may import nothing until it has a row.
  [['src/**', 'bots/**'], []],
  [['src/games/core/**'], CORE],
  ...GAMES.flatMap(layersOf),
  [['src/games/index.ts'], [...CORE, ...GAMES.map((game) => `src/games/${game}/index.ts`)]],
  [['src/records/**'], RECORDS],
  [['src/analysis/**'], [...RECORDS, 'src/analysis']],

  [['bots/network/**'], NETWORK],
  [['bots/search/**'], SEARCH],
  [
    ['bots/team/**', 'bots/partner/**', 'bots/review/**', 'bots/analysis/**'],
    [...BOT_PARTS, 'src/records'],
  ],
  [
    ['bots/train/**', 'bots/bench/**'],
    [...BOT_PARTS, ...SEATING, 'bots/train', 'bots/bench'],
  ],
  [
    ['bots/*.ts', 'bots/arena/**', 'bots/runner/**'],
    [...RECORDS, 'bots'],
  ],

  [PROTOCOL, [...CORE, ...PROTOCOL, 'bots/types.ts']],
  [['src/ui/**'], [...KIT, 'bots/types.ts', 'bots/browser-worker.ts']],
  [['src/client/**'], CLIENT],
  [['src/client/games.ts'], [...CLIENT, 'src/games']],
  [['src/server/**', 'server.ts'], SERVER],
  [['index.ts'], [...RECORDS, 'src/games', 'bots']],
  [['src/cli/**'], [...RECORDS, 'bots', 'src/cli', 'server.ts', 'package.json']],
  [['src/cli/plan-words.ts'], ['src/games', 'bots/analysis', 'src/ui/team/plan-line.ts']],
  [['src/cli/backup.ts'], [...CORE, 'src/server/sqlite/backup.ts', 'src/server/sqlite/binding.ts']],
  [
    ['src/stress/**'],
    [...SERVER, ...SEARCH, 'src/games/pandemic/index.ts', 'src/cli/arguments.ts', 'src/stress'],
  ],
];
