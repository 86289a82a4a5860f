import { execFileSync } from 'node:child_process';

const from = (path) => `import '${path}';`;

const WRONG = [
  ['the core, a game', 'src/games/core/a.ts', from('../pandemic/rules')],
  ['one game, the other', 'src/games/pandemic/ui/a.ts', from('../../the-cure/ui')],
  ['rules, their board', 'src/games/the-cure/rules/a.ts', from('../ui')],
  ['rules, their record format', 'src/games/the-cure/rules/a.ts', from('../record')],
  ['a lesson, the kit', 'src/games/pandemic/lesson/a.ts', from('../../../ui')],
  ['the search, a game', 'bots/search/a.ts', from('../../src/games/pandemic/rules')],
  ['the review, a game’s bots', 'bots/review/a.ts', from('../pandemic')],
  ['one game’s bots, the other’s', 'bots/pandemic/a.ts', from('../the-cure')],
  ['the server, its stress tests', 'src/server/a.ts', from('../stress/main')],
  ['the kit, the client', 'src/ui/a.ts', "export * from '../client/games';"],
  ['a page, one game', 'src/client/home/a.ts', "void import('../../games/pandemic/ui');"],
  [
    'a page, the server',
    'src/client/a.ts',
    "export type { Backend } from '../server/storage/backend';",
  ],
  ['a new folder, anything', 'src/new/a.ts', from('../games/core')],
  ['the product, a test helper', 'src/server/a.ts', from('./testing/server')],
];

const RIGHT = [
  ['a board, the kit', 'src/games/pandemic/ui/a.ts', from('../../../ui')],
  ['bots, their rules', 'bots/the-cure/a.ts', from('../../src/games/the-cure/rules')],
  ['the server, a package', 'src/server/a.ts', from('zod')],
  ['a test, anything', 'src/games/core/a.test.ts', from('../pandemic')],
];

// ESLint loads its settings as a module, which Jest's sandbox cannot.
const LINT = `
  import { ESLint } from 'eslint';
  const eslint = new ESLint({ ruleFilter: ({ ruleId }) => ruleId.includes('no-restricted-') });
  const refused = [];
  for (const [name, filePath, code] of JSON.parse(process.argv[1])) {
    const [{ messages }] = await eslint.lintText(code, { filePath });
    if (messages.some(({ ruleId }) => ruleId)) refused.push(name);
  }
  console.log(JSON.stringify(refused));`;

test('the lint rule refuses each import that points the wrong way, and no other', () => {
  const cases = JSON.stringify([...WRONG, ...RIGHT]);
  const refused = execFileSync(process.execPath, ['--input-type=module', '-e', LINT, cases]);
  expect(JSON.parse(refused)).toEqual(WRONG.map(([name]) => name));
});
