import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import type { Examples } from './examples';
import type { Progress } from './trainer';

const FORMAT = 2;
const MAIN_FILE = 'progress.bin';
const ROUND_FILE = /^round-\d+\.bin$/;

export interface Checkpoint {
  game: string;
  /** The commands that led here. */
  commands: string[];
  progress: Progress;
}

/** A run that is stopped while it writes leaves the old file whole. */
export function writeWhole(path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.partial`, content);
  renameSync(`${path}.partial`, path);
}

/** Each round's examples have a file of their own, so that a save writes only what is new. */
export function saveCheckpoint(folder: string, { progress, ...rest }: Checkpoint): void {
  const { replay, ...small } = progress;
  const files = replay.map(
    (_, index) => `round-${small.rounds.length - replay.length + index}.bin`,
  );
  files.forEach((file, index) => {
    const path = join(folder, file);
    if (index === files.length - 1 || !existsSync(path)) writeWhole(path, serialize(replay[index]));
  });
  writeWhole(join(folder, MAIN_FILE), serialize({ format: FORMAT, ...rest, small, files }));
  for (const file of readdirSync(folder)) {
    if (ROUND_FILE.test(file) && !files.includes(file)) rmSync(join(folder, file));
  }
}

export function loadCheckpoint(folder: string): Checkpoint | null {
  if (!existsSync(join(folder, MAIN_FILE))) return null;
  const read = (file: string) => deserialize(readFileSync(join(folder, file)));
  try {
    const { format, game, commands, small, files } = read(MAIN_FILE);
    if (format !== FORMAT) throw new Error(`its format is ${format}, and only ${FORMAT} is known`);
    return { game, commands, progress: { ...small, replay: files.map(read) as Examples[] } };
  } catch (cause) {
    throw new Error(`The checkpoint in ${folder} cannot be read: ${(cause as Error).message}`, {
      cause,
    });
  }
}
