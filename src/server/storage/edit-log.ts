import type { LogEntry } from 'boardgame.io';
import type { Kysely } from 'kysely';
import type { Schema } from './schema';

/** Needs the lock of a match that is not packed. `edit` changes each move's entries in place. */
export async function editLog(db: Kysely<Schema>, id: string, edit: (entries: LogEntry[]) => void) {
  const moves = await db.selectFrom('moves').selectAll().where('match_id', '=', id).execute();
  await db.transaction().execute(async (db) => {
    for (const { entries, ...key } of moves) {
      const edited: LogEntry[] = JSON.parse(entries);
      edit(edited);
      const move = db.updateTable('moves').set('entries', JSON.stringify(edited));
      await move.where((eb) => eb.and(key)).execute();
    }
  });
}
