import type { ColumnDefinitionBuilder, Kysely } from 'kysely';

/** Names are kept as JSON, as all of people's own text is. */
export interface GroupSchema {
  groups: { id: string; name: string; invitation: string };
  group_members: { group_id: string; person_id: string; name: string; joined_at: number };
  /** `finished_at` is `null` while the match runs. */
  group_games: { match_id: string; group_id: string; finished_at: number | null };
  /** Counted as each game ends, so that a long history costs a page nothing. */
  group_results: { group_id: string; game: string; options: string; won: number; lost: number };
}

const required = (column: ColumnDefinitionBuilder) => column.notNull();
const partOf = (table: string) => (column: ColumnDefinitionBuilder) =>
  column.notNull().references(`${table}.id`).onDelete('cascade');

export async function createGroups({ schema }: Pick<Kysely<unknown>, 'schema'>): Promise<void> {
  await schema
    .createTable('groups')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('name', 'text', required)
    .addColumn('invitation', 'text', required)
    .execute();
  const partOfGroup = (table: string) =>
    schema.createTable(table).addColumn('group_id', 'text', partOf('groups'));
  await partOfGroup('group_members')
    .addColumn('person_id', 'text', partOf('people'))
    .addColumn('name', 'text', required)
    .addColumn('joined_at', 'bigint', required)
    .addPrimaryKeyConstraint('group_members_key', ['group_id', 'person_id'])
    .execute();
  await partOfGroup('group_games')
    .addColumn('match_id', 'text', partOf('matches'))
    .addColumn('finished_at', 'bigint')
    .addPrimaryKeyConstraint('group_games_key', ['match_id'])
    .execute();
  await partOfGroup('group_results')
    .addColumn('game', 'text', required)
    .addColumn('options', 'text', required)
    .addColumn('won', 'integer', required)
    .addColumn('lost', 'integer', required)
    .addPrimaryKeyConstraint('group_results_key', ['group_id', 'game', 'options'])
    .execute();
  await schema
    .createIndex('group_members_person')
    .on('group_members')
    .column('person_id')
    .execute();
  await schema
    .createIndex('group_games_history')
    .on('group_games')
    .columns(['group_id', 'finished_at', 'match_id'])
    .execute();
}
