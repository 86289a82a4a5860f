// A finished match's states and log, compressed into one row. Nothing of them is left out.
import { promisify } from 'node:util';
import { brotliCompress, brotliDecompressSync, constants } from 'node:zlib';
import type { LogEntry, State } from 'boardgame.io';
import type { Kysely } from 'kysely';

export interface PackedSchema {
  /** The last state is apart, since lists read it and nothing else. */
  packed_matches: { match_id: string; state: Buffer; history: Buffer };
}

/** What each column holds. */
export interface Unpacked {
  state: State;
  history: { initialState: State; log: LogEntry[] };
}

/** The best quality, 11, saves a tenth more and takes ten times as long. */
const OPTIONS = { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } };

export const compress = (value: object): Promise<Buffer> =>
  promisify(brotliCompress)(JSON.stringify(value), OPTIONS);

export const decompress = <T>(bytes: Buffer): T =>
  JSON.parse(brotliDecompressSync(bytes).toString());

/** PostgreSQL needs the name `bytea`, and SQLite keeps bytes under any. */
export async function createPackedMatches({ schema }: Pick<Kysely<unknown>, 'schema'>) {
  await schema
    .createTable('packed_matches')
    .addColumn('match_id', 'text', (column) =>
      column.primaryKey().references('matches.id').onDelete('cascade'),
    )
    .addColumn('state', 'bytea', (column) => column.notNull())
    .addColumn('history', 'bytea', (column) => column.notNull())
    .execute();
}
