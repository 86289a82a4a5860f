import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';

/** Writes the package's type declarations. */
export function declare() {
  rmSync('dist/types', { recursive: true, force: true });
  const tsc = ['node_modules/typescript/bin/tsc', '--project', 'tsconfig.types.json'];
  execFileSync(process.execPath, tsc, { stdio: ['ignore', 2, 2] });
  // Under `nodenext`, only CommonJS may import a folder or leave out an extension, as we and
  // boardgame.io do. So the declarations pass for CommonJS, behind one file that is a module.
  writeFileSync('dist/types/package.json', '{ "type": "commonjs" }\n');
  writeFileSync('dist/types/index.d.mts', "export * from './index.js';\n");
}
