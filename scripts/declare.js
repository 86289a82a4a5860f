import { execFileSync } from 'node:child_process';
import { appendFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';

/** A card declares its own fields and facts, which count only if its declarations are imported. */
const importsOfCards = () =>
  readdirSync('dist/types', { recursive: true })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => /^src\/games\/.+\/content\/.+\.d\.ts$/.test(path))
    .map((path) => `import './${path.replace(/\.d\.ts$/, '')}';\n`)
    .join('');

/** Writes the package's type declarations. */
export function declare() {
  rmSync('dist/types', { recursive: true, force: true });
  const tsc = ['node_modules/typescript/bin/tsc', '--project', 'tsconfig.types.json'];
  execFileSync(process.execPath, tsc, { stdio: ['ignore', 2, 2] });
  appendFileSync('dist/types/index.d.ts', importsOfCards());
  // Under `nodenext`, only CommonJS may import a folder or leave out an extension, as we and
  // boardgame.io do. So the declarations pass for CommonJS, behind one file that is a module.
  writeFileSync('dist/types/package.json', '{ "type": "commonjs" }\n');
  writeFileSync('dist/types/index.d.mts', "export * from './index.js';\n");
}
