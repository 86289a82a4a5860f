// Compiles the network's WebAssembly into a module that Node, Jest and browsers can all import.
// With --print it writes to standard output instead, for the test that the committed one is fresh.
import asc from 'assemblyscript/asc';
import { readFileSync, writeFileSync } from 'node:fs';

const SOURCE = new URL('../bots/network/assembly/kernel.ts', import.meta.url);
const TARGET = new URL('../bots/network/kernel.generated.ts', import.meta.url);

const { error, stderr, binary } = await asc.compileString(readFileSync(SOURCE, 'utf8'), {
  enable: ['simd'],
  runtime: 'stub',
  importMemory: true,
  optimizeLevel: 3,
  noAssert: true,
});
if (error) throw new Error(`The kernel does not compile.\n${stderr}`);

const text = `// Made from assembly/kernel.ts by \`npm run build:kernel\`.
export const KERNEL_BASE64 = '${Buffer.from(binary).toString('base64')}';
`;
if (process.argv.includes('--print')) process.stdout.write(text);
else writeFileSync(TARGET, text);
