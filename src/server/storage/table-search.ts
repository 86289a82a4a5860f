import type { Kysely } from 'kysely';
import type { TableInfo, TablePage, TableQuery } from '../../protocol';
import { toTableInfo } from '../matches/public-view';
import type { Schema } from './schema';

/** A place in a list of tables. */
export interface Cursor {
  createdAt: number;
  matchID: string;
}

export interface Search extends Omit<TableQuery, 'after'> {
  after?: Cursor;
  limit: number;
}

/** Size and options have no index, so a page with those filters looks through this many. */
const LONGEST_SCAN = 200;

const fromRow = (row: { id: string; metadata: string }) =>
  toTableInfo(row.id, JSON.parse(row.metadata));

const fits = ({ seats, options }: TableInfo, { players, difficulty }: Search) =>
  // A rematch that is keeping seats is no place for a stranger yet.
  !seats.some(({ keptFor }) => keptFor) &&
  (players === undefined || seats.length === players) &&
  (difficulty === undefined || String(options.difficulty ?? options.epidemics) === difficulty);

/** Ways to find a table without its id. */
export class TableSearch {
  constructor(private readonly db: Kysely<Schema>) {}

  async page(search: Search): Promise<TablePage> {
    const { game, status, players, difficulty, after, limit } = search;
    const scan = (players ?? difficulty) === undefined ? limit : LONGEST_SCAN;
    let query = this.db.selectFrom('matches').select(['id', 'metadata']);
    query =
      status === 'playing'
        ? query.where((eb) => eb.and({ live: 1, open: 0, listed: 1, finished: 0 }))
        : query.where('open', '=', 1);
    query = query.where('listed_until', '>', Date.now());
    if (game !== undefined) query = query.where('game', '=', game);
    if (after) {
      query = query.where(({ eb, refTuple, tuple }) =>
        eb(refTuple('created_at', 'id'), '<', tuple(after.createdAt, after.matchID)),
      );
    }
    query = query.orderBy('created_at', 'desc').orderBy('id', 'desc');
    const rows = await query.limit(scan + 1).execute();

    const seen = rows.slice(0, scan).map(fromRow);
    const fitting = seen.filter((table) => fits(table, search));
    const last = fitting.length > limit ? fitting[limit - 1] : rows.length > scan && seen.at(-1);
    return {
      tables: fitting.slice(0, limit),
      next: last ? `${last.createdAt}-${last.matchID}` : null,
    };
  }

  /** The newest table with an id in the range. */
  async between([first, last]: [string, string]): Promise<TableInfo | undefined> {
    const row = await this.db
      .selectFrom('matches')
      .select(['id', 'metadata'])
      .where((eb) => eb.between('id', first, last))
      .orderBy('created_at', 'desc')
      .executeTakeFirst();
    return row && fromRow(row);
  }
}
