import type { Kysely } from 'kysely';

export interface PeopleSchema {
  people: {
    id: string;
    name: string;
    created_at: number;
    /** The JSON of their `Statistics`, and of the ids of its latest changes. */
    stats: string;
    /** Counts the changes to `stats`. */
    stats_revision: number;
  };
  /** A person has one key, and those of the people who were merged into them. */
  person_keys: { hash: string; person_id: string };
  /** An index of the `personID`s in the matches' metadata. `ended_at` is 0 until the game ends. */
  person_seats: { person_id: string; match_id: string; ended_at: number };
}

export async function createPeople({ schema }: Pick<Kysely<unknown>, 'schema'>): Promise<void> {
  await schema
    .createTable('people')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('name', 'text', (column) => column.notNull())
    .addColumn('created_at', 'bigint', (column) => column.notNull())
    .addColumn('stats_revision', 'integer', (column) => column.notNull())
    .addColumn('stats', 'text', (column) => column.notNull())
    .execute();
  await schema
    .createTable('person_keys')
    .addColumn('hash', 'text', (column) => column.primaryKey())
    .addColumn('person_id', 'text', (column) =>
      column.notNull().references('people.id').onDelete('cascade'),
    )
    .execute();
  // `person_id` is no foreign key: a match must be saved even if its person has just been deleted.
  await schema
    .createTable('person_seats')
    .addColumn('match_id', 'text', (column) =>
      column.notNull().references('matches.id').onDelete('cascade'),
    )
    .addColumn('person_id', 'text', (column) => column.notNull())
    .addColumn('ended_at', 'bigint', (column) => column.notNull())
    .addPrimaryKeyConstraint('person_seats_key', ['match_id', 'person_id'])
    .execute();
  await schema.createIndex('person_keys_person').on('person_keys').column('person_id').execute();
  await schema
    .createIndex('person_seats_person')
    .on('person_seats')
    .columns(['person_id', 'ended_at', 'match_id'])
    .execute();
}
