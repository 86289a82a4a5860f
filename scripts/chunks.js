// Left alone, the bundler makes a file for each set of pages that share a module, and opening a
// table takes some 140 requests. These groups join what is loaded together anyway.

/** The words that every page loads: `HOME_NAMESPACES` in src/client/i18n.ts. */
const HOME_WORDS =
  /\/src\/(?:client|ui|games\/core|games\/[\w-]+\/ui\/lobby)\/locales\/(\w+)\.json$/;
const GAME_WORDS = /\/src\/games\/([\w-]+)\/(?:talk\/|ui\/)?locales\/(\w+)\.json$/;

const slashed = (path) => path.replaceAll('\\', '/');
const group = (name, pattern) => ({ name, test: (path) => pattern.test(slashed(path)) });

function fileOfWords(path) {
  const [, game, language] = slashed(path).match(GAME_WORDS) ?? [];
  return slashed(path).match(HOME_WORDS)?.[1] ?? (game ? `${language}-${game}` : null);
}

/** A group takes its modules and all that they import, except what an earlier group has. */
export const CHUNK_GROUPS = [
  { name: 'start', tags: ['$initial'] },
  { name: fileOfWords, debugName: 'words' },
  group('sync', /\/src\/client\/person\/(sync|seat-requests)\.ts$/),
  group('games', /\/src\/games\/index\.ts$/),
  group('dialog', /\/src\/ui\/(Dialog|Choice)\.tsx$/),
  group('shell', /\/src\/ui\/(shell|team|what-if)\/index\.ts$/),
];
