// Compiles the network's WebAssembly into a module that Node, Jest and browsers can all import.
// With --print it writes to standard output instead, for the test that the committed one is fresh.
import asc from 'assemblyscript/asc';
import { readFileSync, writeFileSync } from 'node:fs';

const FOLDER = new URL('../bots/network/', import.meta.url);
const TARGET = new URL('kernels.generated.ts', FOLDER);

async function compile(name) {
  const source = readFileSync(new URL(`assembly/${name}.ts`, FOLDER), 'utf8');
  const { error, stderr, binary } = await asc.compileString(source, {
    enable: ['simd'],
    runtime: 'stub',
    importMemory: true,
    optimizeLevel: 3,
    noAssert: true,
  });
  if (error) throw new Error(`The ${name} kernel does not compile.\n${stderr}`);
  return Buffer.from(binary).toString('base64');
}

const text = `// Made from assembly/ by \`npm run build:kernel\`.
export const SCORING_KERNEL = '${await compile('scoring')}';
export const TRAINING_KERNEL = '${await compile('training')}';
`;
if (process.argv.includes('--print')) process.stdout.write(text);
else writeFileSync(TARGET, text);
