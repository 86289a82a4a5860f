// Writes that go into one transaction with a match's own. Each does nothing without the group.
import { sql, type CompiledQuery, type Kysely } from 'kysely';
import { hostedGame } from '../matches/hosted-games';
import type { MatchData } from '../matches/match-data';
import type { Schema } from '../storage/schema';

export const addToGroup = (db: Kysely<Schema>, matchID: string, groupID: string): CompiledQuery =>
  db
    .insertInto('group_games')
    .columns(['match_id', 'group_id'])
    .expression(
      db
        .selectFrom('groups')
        .select([sql.val(matchID).as('match_id'), 'id'])
        .where('id', '=', groupID),
    )
    .compile();

/** Adds a finished match to its group's results, or with a `count` of -1 takes it out. */
export function countResult(
  db: Kysely<Schema>,
  matchID: string,
  data: MatchData,
  count: 1 | -1,
): CompiledQuery {
  const options = hostedGame(data.gameName).descriptor.rules.options.parse(data.setupData ?? {});
  const [won, lost] = data.gameover!.won ? [count, 0] : [0, count];
  const result = db
    .selectFrom('group_games')
    .select([
      'group_id',
      sql.val(data.gameName).as('game'),
      sql.val(JSON.stringify(options)).as('options'),
      sql.lit(won).as('won'),
      sql.lit(lost).as('lost'),
    ])
    .where('match_id', '=', matchID);
  return db
    .insertInto('group_results')
    .columns(['group_id', 'game', 'options', 'won', 'lost'])
    .expression(result)
    .onConflict((conflict) =>
      conflict.columns(['group_id', 'game', 'options']).doUpdateSet((eb) => ({
        won: eb('group_results.won', '+', won),
        lost: eb('group_results.lost', '+', lost),
      })),
    )
    .compile();
}

export const finishInGroup = (
  db: Kysely<Schema>,
  matchID: string,
  data: MatchData,
): CompiledQuery[] => [
  db
    .updateTable('group_games')
    .set('finished_at', data.updatedAt)
    .where('match_id', '=', matchID)
    .compile(),
  countResult(db, matchID, data, 1),
];
