import { sql, type Migration } from 'kysely';

/** The first half of the advisory lock that a server holds while it lives. Its id is the second. */
export const NODE_LOCK = 1;

export const POSTGRES_MIGRATIONS: Record<string, Migration> = {
  /** What only servers that share a database need. None of it need outlast a crash. */
  '001-nodes': {
    async up(db) {
      await sql`
        create unlogged table node_messages (
          id bigint generated always as identity primary key,
          sent_at timestamptz not null default clock_timestamp(),
          body text not null
        );
        create unlogged table node_presence (
          match_id text not null references matches on delete cascade,
          node integer not null,
          holders text[] not null,
          primary key (match_id, node)
        );
        create view live_nodes as
          select objid::integer as node from pg_locks
          where locktype = 'advisory' and classid = ${sql.lit(NODE_LOCK)} and objsubid = 2
            and database = (select oid from pg_database where datname = current_database())
      `.execute(db);
    },
  },
  /** Ids are compared byte by byte, as in SQLite. In a Danish database, "aa" comes after "f". */
  '004-id-order': {
    async up(db) {
      await sql`
        alter table matches alter column id type text collate "C";
        alter table tickets alter column id type text collate "C"
      `.execute(db);
    },
  },
};
