import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';

/** Pictures and fonts are compressed already. */
const COMPRESSIBLE = /\.(js|css|html|svg|json|txt|wasm|webmanifest)$/;

const ENCODERS = {
  gz: (bytes) => promisify(gzip)(bytes, { level: constants.Z_BEST_COMPRESSION }),
  // The best quality, 11, takes over twice as long to save another 1.5%.
  br: (bytes) =>
    promisify(brotliCompress)(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 10 } }),
};

async function compressFile(path) {
  const bytes = await readFile(path);
  for (const [ending, encode] of Object.entries(ENCODERS)) {
    await writeFile(`${path}.${ending}`, await encode(bytes));
  }
}

/** A Vite plugin that puts a `.gz` and a `.br` beside each file, for the server to send as they are. */
export function compressed() {
  let folder;
  return {
    name: 'compressed',
    apply: 'build',
    configResolved: ({ root, build }) => void (folder = resolve(root, build.outDir)),
    closeBundle: {
      // After the service worker is written, which must be compressed and must not list the copies.
      order: 'post',
      sequential: true,
      async handler() {
        const names = await readdir(folder, { recursive: true });
        const files = names.filter((name) => COMPRESSIBLE.test(name));
        await Promise.all(files.map((name) => compressFile(join(folder, name))));
      },
    },
  };
}
