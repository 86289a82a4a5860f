import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { transformSync } from '@swc/core';

/** Runs the code block of docs/extending.md that is headed by `path`, as if it were that file. */
export function requireExample(path) {
  const blocks = readFileSync('docs/extending.md', 'utf8').split('```');
  const source = blocks.find((block) => block.startsWith(`ts\n// ${path}\n`)).slice('ts'.length);
  const jsc = { parser: { syntax: 'typescript' }, target: 'es2023' };
  const { code } = transformSync(source, { jsc, module: { type: 'commonjs' } });
  const exports = {};
  new Function('exports', 'require', code)(exports, (id) =>
    jest.requireActual(resolve(dirname(path), id)),
  );
  return exports;
}
