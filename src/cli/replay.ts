import { Command } from 'commander';
import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import {
  InvalidRecord,
  LARGEST_RECORD_BYTES,
  narrate,
  readRecord,
  replay,
  reportOn,
} from '../records';

const EXIT = { played: 0, refused: 1, invalid: 2 };

async function readFile(path: string): Promise<Uint8Array> {
  try {
    // One byte past the limit is enough to refuse a file of any size.
    return await buffer(createReadStream(path, { end: LARGEST_RECORD_BYTES }));
  } catch (error) {
    throw new InvalidRecord('unreadable', `The file cannot be read: ${(error as Error).message}.`);
  }
}

async function replayFile(path: string, json: boolean): Promise<number> {
  const print = (report: object, lines: () => string[]) =>
    console.log(json ? JSON.stringify(report) : [`== ${path}`, ...lines(), ''].join('\n'));
  try {
    const record = readRecord(await readFile(path));
    const played = replay(record);
    print(reportOn(record.game, played), () => narrate(record.game, played));
    return played.refused ? EXIT.refused : EXIT.played;
  } catch (error) {
    if (!(error instanceof InvalidRecord)) throw error;
    print({ error: error.message }, () => [`Not a valid record. ${error.message}`]);
    return EXIT.invalid;
  }
}

export const replayCommand = () =>
  new Command('replay')
    .description('play game records, and say how each one ends')
    .argument('<files...>', 'records, as JSON files')
    .option('--json', 'print one line of JSON for each file', false)
    .action(async (paths: string[], { json }: { json: boolean }) => {
      let status = EXIT.played;
      for (const path of paths) status = Math.max(status, await replayFile(path, json));
      process.exitCode = status;
    });
