import type { Kysely, Migration } from 'kysely';
import { createGroups, type GroupSchema } from '../groups/schema';
import { hashStoredKeys } from './key-hashes';
import { createNotices, type NoticesSchema } from '../notices/schema';
import { addListedUntil } from './listing';
import { createLobby, type LobbySchema } from './lobby-schema';
import { createPeople, type PeopleSchema } from './people-schema';
import { createPackedMatches, type PackedSchema } from './packed-matches';

/** SQLite has no booleans. */
type Flag = 0 | 1;

export interface Schema
  extends LobbySchema, PeopleSchema, PackedSchema, GroupSchema, NoticesSchema {
  /** Every column after `metadata` is derived from it, for the sake of an index. */
  matches: {
    id: string;
    /** Of every `G` and fact that is stored for the match. */
    version: number;
    metadata: string;
    game: string;
    created_at: number;
    updated_at: number;
    listed: Flag;
    /** When the table leaves the lists of tables, unless one of its people comes back. */
    listed_until: number;
    finished: Flag;
    /** Public and unfinished, with a person and a free seat. */
    open: Flag;
    /** No person has a seat. */
    deserted: Flag;
    /** A restart must resume the match: it has bots still playing, or people marked as connected. */
    live: Flag;
  };
  /** In an older SQLite file, `current` may lag behind the moves: see `lagging-snapshot.ts`. */
  states: { match_id: string; kind: 'initial' | 'current'; state: string };
  /** One row a move: its log entries, under the id of the state that it made. */
  moves: { match_id: string; state_id: number; entries: string };
}

export const TABLES: (keyof Schema)[] = [
  'matches',
  'states',
  'moves',
  'packed_matches',
  'chat',
  'tickets',
  'people',
  'person_keys',
  'person_seats',
  'groups',
  'group_members',
  'group_games',
  'push_keys',
  'recipients',
  'notices',
  'group_results',
];

async function createMatches({ schema }: Pick<Kysely<unknown>, 'schema'>): Promise<void> {
  await schema
    .createTable('matches')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('metadata', 'text', (column) => column.notNull())
    .addColumn('game', 'text', (column) => column.notNull())
    .addColumn('created_at', 'bigint', (column) => column.notNull())
    .addColumn('updated_at', 'bigint', (column) => column.notNull())
    .addColumn('listed', 'smallint', (column) => column.notNull())
    .addColumn('finished', 'smallint', (column) => column.notNull())
    .addColumn('open', 'smallint', (column) => column.notNull())
    .addColumn('deserted', 'smallint', (column) => column.notNull())
    .addColumn('live', 'smallint', (column) => column.notNull())
    .execute();
  const indexes = {
    matches_open: ['open', 'created_at', 'id'],
    matches_listed: ['game', 'listed', 'updated_at'],
    matches_updated: ['updated_at'],
    matches_live: ['live'],
  };
  for (const [name, columns] of Object.entries(indexes)) {
    await schema.createIndex(name).on('matches').columns(columns).execute();
  }

  const partOfMatch = (table: string) =>
    schema
      .createTable(table)
      .addColumn('match_id', 'text', (column) =>
        column.notNull().references('matches.id').onDelete('cascade'),
      );
  await partOfMatch('states')
    .addColumn('kind', 'text', (column) => column.notNull())
    .addColumn('state', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('states_key', ['match_id', 'kind'])
    .execute();
  await partOfMatch('moves')
    .addColumn('state_id', 'integer', (column) => column.notNull())
    .addColumn('entries', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('moves_key', ['match_id', 'state_id'])
    .execute();
}

/** Without these, a list with few entries reads through every match that is not in it. */
async function indexLists({ schema }: Pick<Kysely<unknown>, 'schema'>): Promise<void> {
  const indexes = {
    matches_open_game: ['open', 'game', 'created_at', 'id'],
    matches_playing: ['live', 'open', 'listed', 'finished', 'created_at', 'id'],
  };
  for (const [name, columns] of Object.entries(indexes)) {
    await schema.createIndex(name).on('matches').columns(columns).execute();
  }
  await schema.dropIndex('matches_live').execute();
}

/** The default is for older rows, and for those that an older server adds while it still runs. */
async function addVersion({ schema }: Pick<Kysely<unknown>, 'schema'>): Promise<void> {
  await schema
    .alterTable('matches')
    .addColumn('version', 'integer', (column) => column.notNull().defaultTo(1))
    .execute();
}

/** Kysely wraps no SQLite migration in a transaction, and half a schema could never be finished. */
const atomically = (up: Migration['up']): Migration => ({
  up: (db) => (db.isTransaction ? up(db) : db.transaction().execute(up)),
});

/** They run in the order of their names. Add to this list; never edit a released one. */
export const MIGRATIONS: Record<string, Migration> = {
  '001-matches': atomically(createMatches),
  '002-lobby': atomically(createLobby),
  '003-lists': atomically(indexLists),
  '004-listed-until': atomically(addListedUntil),
  '005-version': atomically(addVersion),
  '006-packed-matches': atomically(createPackedMatches),
  '007-people': atomically(createPeople),
  '008-key-hashes': { up: hashStoredKeys },
  '009-groups': atomically(createGroups),
  '010-notices': atomically(createNotices),
};
