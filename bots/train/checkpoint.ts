import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import type { Examples } from './examples';
import type { TrainingState } from './trainer';
import { writeAtomically } from './write-atomically';

const FORMAT = 3;
const MAIN_FILE = 'progress.bin';
const ROUND_FILE = /^round-\d+\.bin$/;

export interface Checkpoint {
  game: string;
  /** The commands that made this checkpoint, in order. */
  commands: string[];
  state: TrainingState;
}

/** Each round's examples have a file of their own, so that a save writes only what is new. */
export function saveCheckpoint(folder: string, { state, ...rest }: Checkpoint): void {
  const { replay, ...summary } = state;
  const files = replay.map(
    (_, index) => `round-${summary.rounds.length - replay.length + index}.bin`,
  );
  files.forEach((file, index) => {
    const path = join(folder, file);
    if (index === files.length - 1 || !existsSync(path))
      writeAtomically(path, serialize(replay[index]));
  });
  writeAtomically(join(folder, MAIN_FILE), serialize({ format: FORMAT, ...rest, summary, files }));
  for (const file of readdirSync(folder)) {
    if (ROUND_FILE.test(file) && !files.includes(file)) rmSync(join(folder, file));
  }
}

export function loadCheckpoint(folder: string): Checkpoint | null {
  if (!existsSync(join(folder, MAIN_FILE))) return null;
  const read = (file: string) => deserialize(readFileSync(join(folder, file)));
  try {
    const { format, game, commands, summary, files } = read(MAIN_FILE);
    if (format !== FORMAT) throw new Error(`its format is ${format}, and only ${FORMAT} is known`);
    return { game, commands, state: { ...summary, replay: files.map(read) as Examples[] } };
  } catch (cause) {
    throw new Error(`The checkpoint in ${folder} cannot be read: ${(cause as Error).message}`, {
      cause,
    });
  }
}
