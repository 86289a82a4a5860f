import type { Kysely } from 'kysely';
import { LIMITS, type ChatLine } from '../../protocol';
import type { Schema } from './schema';

/** A removed line keeps its row, or the next would get a position that readers have marked as read. */
const REMOVED = '';

/** The latest lines of each match's chat. They go when the match does. */
export class ChatStore {
  constructor(private readonly db: Kysely<Schema>) {}

  /** Needs the match's lock. */
  async add(matchID: string, said: Omit<ChatLine, 'position'>): Promise<ChatLine> {
    const last = await this.newestFirst(matchID).select('position').limit(1).executeTakeFirst();
    const position = (last?.position ?? 0) + 1;
    const line = { ...said, position };
    await this.db.transaction().execute(async (db) => {
      await db
        .insertInto('chat')
        .values({ match_id: matchID, position, line: JSON.stringify(line) })
        .execute();
      await db
        .deleteFrom('chat')
        .where('match_id', '=', matchID)
        .where('position', '<=', position - LIMITS.chatLines)
        .execute();
    });
    return line;
  }

  /** Those after position `after`, oldest first. */
  async lines(matchID: string, after = 0): Promise<ChatLine[]> {
    const later = this.newestFirst(matchID).where('position', '>', after);
    const rows = await later.where('line', '!=', REMOVED).select('line').execute();
    return rows.reverse().map(({ line }) => JSON.parse(line));
  }

  /** Needs the match's lock. */
  async removeBy(matchID: string, author: string): Promise<void> {
    const own = (await this.lines(matchID)).filter((line) => line.author === author);
    if (own.length === 0) return;
    const positions = own.map(({ position }) => position);
    const lines = this.db.updateTable('chat').where('match_id', '=', matchID);
    await lines.set('line', REMOVED).where('position', 'in', positions).execute();
  }

  private newestFirst(matchID: string) {
    return this.db.selectFrom('chat').where('match_id', '=', matchID).orderBy('position', 'desc');
  }
}
