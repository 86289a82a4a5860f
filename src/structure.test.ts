// A card is a file, and shared code knows no game: see docs/extending.md.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { GAMES } from './games';

const MOST_FILES_PER_CARD = 6;

/** Tests, upgrades of stored matches, the links' fixed dictionary, and what is written for players: words, rules and lessons. */
const NOT_SOURCE =
  /\.test\.|\.generated\.|\/(testing|reference|lesson)\/|[/-]words\.ts$|\/(upgrades|link-dictionary)\.ts$/;
/** The cards' own files with their lists, for the rules and for the bots, and their symbols. */
const MAY_NAME_CARDS = /\/content\/|\/(symbols\.tsx|drawings\.ts)$/;

/** Some sounds, wishes, habits and an agent's lines are spelt like moves. */
const HAS_HOMONYMS = [
  'src/ui/sound/cues.ts',
  'src/ui/team/AskDialog.tsx',
  'bots/partner/scripted-partner.ts',
  'bots/arena/agents/agent.ts',
  'bots/arena/agents/protocol.ts',
];

const SOURCES = ['src', 'bots']
  .flatMap((top) => readdirSync(top, { recursive: true }).map((path) => join(top, path)))
  .filter((path) => /\.(tsx?|js|css)$/.test(path) && !NOT_SOURCE.test(path))
  .map((path) => {
    const text = readFileSync(path, 'utf8');
    // `OneQuietNight`, `ONE_QUIET_NIGHT` and "One Quiet Night" all become `one-quiet-night`.
    const words = text.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? [];
    return { path, text, words: `-${words.join('-').toLowerCase()}-` };
  });

const belongsTo = (game, { path }) =>
  path.startsWith(`src/games/${game}/`) || path.startsWith(`bots/${game}/`);
const SHARED = SOURCES.filter((file) => !GAMES.some(({ rules }) => belongsTo(rules.name, file)));

/** A list, and the challenges themselves, which are options and kinds of card. */
const NOT_CARDS = ['index.ts', 'virulent-strain.ts', 'mutation.ts', 'mutation-flip.ts'];

const cardsOf = (game) =>
  ['roles', 'events', 'challenges']
    .map((kind) => `src/games/${game}/content/${kind}`)
    .flatMap((folder) => (existsSync(folder) ? readdirSync(folder) : []))
    .filter((file) => !NOT_SOURCE.test(file) && !NOT_CARDS.includes(file))
    .map((file) => basename(file, '.ts'));

const pathsNaming = (card, files) =>
  files.filter(({ words }) => new RegExp(`-${card}s?-`).test(words)).map(({ path }) => path);

describe.each(GAMES)('$rules.name', ({ rules }) => {
  const files = SOURCES.filter((file) => belongsTo(rules.name, file));

  describe.each(cardsOf(rules.name))('%s', (card) => {
    const paths = pathsNaming(card, files);

    test(`is named in at most ${MOST_FILES_PER_CARD} source files`, () => {
      expect(paths).not.toEqual([]);
      expect(paths.length).toBeLessThanOrEqual(MOST_FILES_PER_CARD);
    });

    test('is named by neither the turn, the board, the search nor shared code', () => {
      const strays = paths.filter((path) => !MAY_NAME_CARDS.test(path));
      expect([...strays, ...pathsNaming(card, SHARED)]).toEqual([]);
    });
  });

  test('shared code spells out none of its moves', () => {
    const move = new RegExp(`'(${Object.keys(rules.moves).join('|')})'`);
    const code = ({ text }) => text.replace(/\/\*.*?\*\/|\/\/[^\n]*/gs, '');
    const found = SHARED.filter(({ path }) => !HAS_HOMONYMS.includes(path)).flatMap((file) => {
      const [name] = code(file).match(move) ?? [];
      return name ? `${file.path}: ${name}` : [];
    });
    expect(found).toEqual([]);
  });
});
