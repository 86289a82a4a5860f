import type { Kysely } from 'kysely';

/** People's own text is kept as JSON, since PostgreSQL takes no NUL. */
export interface LobbySchema {
  chat: { match_id: string; position: number; line: string };
  /** One row for each person in a quick match's queue. */
  tickets: {
    /** The hash of the ticket. */
    id: string;
    /** The JSON of what they want to play. */
    queue: string;
    name: string;
    joined_at: number;
    seen_at: number;
    /** From when they would rather have bots than go on waiting. */
    fill_at: number;
    /** The JSON of the seat that they were given. */
    seat: string | null;
  };
}

export async function createLobby({ schema }: Pick<Kysely<unknown>, 'schema'>): Promise<void> {
  await schema
    .createTable('chat')
    .addColumn('match_id', 'text', (column) =>
      column.notNull().references('matches.id').onDelete('cascade'),
    )
    .addColumn('position', 'integer', (column) => column.notNull())
    .addColumn('line', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('chat_key', ['match_id', 'position'])
    .execute();
  await schema
    .createTable('tickets')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('queue', 'text', (column) => column.notNull())
    .addColumn('name', 'text', (column) => column.notNull())
    .addColumn('joined_at', 'bigint', (column) => column.notNull())
    .addColumn('seen_at', 'bigint', (column) => column.notNull())
    .addColumn('fill_at', 'bigint', (column) => column.notNull())
    .addColumn('seat', 'text')
    .execute();
  await schema.createIndex('tickets_queue').on('tickets').columns(['queue', 'seen_at']).execute();
}
