import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const FOLDERS = ['bots', 'docs', 'e2e', 'examples', 'public', 'scripts', 'src'];
const FILES = [
  ...readdirSync('.'),
  ...FOLDERS.flatMap((top) => readdirSync(top, { recursive: true }).map((path) => join(top, path))),
];
const PAGES = FILES.filter((path) => path.endsWith('.md'));

const read = (path) => readFileSync(path, 'utf8');
const proseOf = (page) => read(page).replace(/^```.*?^```/gms, '');
const matchesIn = (text, pattern) => [...text.matchAll(pattern)].map(([, match]) => match);

/** As GitHub makes them. */
const anchorsOf = (page) =>
  matchesIn(proseOf(page), /^#+ (.*)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

/** The page's links within the repository, from its root. */
const linksOf = (page) =>
  matchesIn(proseOf(page), /\]\((?!https?:)([^)]+)\)/g).map((link) =>
    link.startsWith('#') ? page + link : join(dirname(page), link),
  );

function isBroken(link) {
  const [path, anchor] = link.split('#');
  return !existsSync(path) || (anchor !== undefined && !anchorsOf(path).includes(anchor));
}

const SOURCE_PATH = new RegExp(
  `^(${FOLDERS.join('|')})/|^[\\w-][^ ]*\\.(tsx?|css|generated\\.json)$`,
);

/** A path may leave out its first folders, and have a `*` or a `<placeholder>`. */
function isMissing(path) {
  const pattern = path
    .replace(/\/$/, '')
    .replaceAll('.', '\\.')
    .replace(/\*|<\w+>/g, '[^/]+');
  const ending = new RegExp(`(^|/)${pattern}$`);
  return !FILES.some((file) => ending.test(file));
}

describe.each(PAGES)('%s', (page) => {
  test('has no broken link', () => expect(linksOf(page).filter(isBroken)).toEqual([]));

  test('names only source files that exist', () => {
    const paths = matchesIn(proseOf(page), /`([^`]+)`/g).filter((code) => SOURCE_PATH.test(code));
    expect(paths.filter(isMissing)).toEqual([]);
  });
});

test('every page of the docs is linked from another', () => {
  const linked = PAGES.flatMap((page) =>
    linksOf(page)
      .map((link) => link.split('#')[0])
      .filter((path) => path !== page),
  );
  expect(PAGES.filter((page) => page.startsWith('docs/') && !linked.includes(page))).toEqual([]);
});

test('the source refers only to pages that exist', () => {
  const sources = FILES.filter((path) => /\.(tsx?|js)$/.test(path));
  const links = sources.flatMap((path) => matchesIn(read(path), /\b(docs\/[\w-]+\.md(#[\w-]+)?)/g));
  expect(links).not.toEqual([]);
  expect(links.filter(isBroken)).toEqual([]);
});
