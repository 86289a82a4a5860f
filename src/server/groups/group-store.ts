import { randomBytes } from 'node:crypto';
import type { Kysely } from 'kysely';
import type { GroupResult } from '../../group-protocol';
import { newCredentials } from '../matches/credentials';
import { toListed, type Listed } from '../storage/match-store';
import type { Schema } from '../storage/schema';
import type { Cursor } from '../storage/table-search';

export interface Member {
  /** The person's id. */
  id: string;
  name: string;
  joinedAt: number;
}

export interface Group {
  id: string;
  name: string;
  invitation: string;
  /** In the order of their coming. */
  members: Member[];
}

const toRow = (groupID: string, { id, name, joinedAt }: Member) => ({
  group_id: groupID,
  person_id: id,
  name: JSON.stringify(name),
  joined_at: joinedAt,
});

/** Groups, their members and their games. Change a group only under its lock. */
export class GroupStore {
  constructor(private readonly db: Kysely<Schema>) {}

  /** Returns the new group's id. */
  async create(name: string, members: Member[]): Promise<string> {
    const id = randomBytes(8).toString('hex');
    const group = { id, name: JSON.stringify(name), invitation: newCredentials() };
    await this.db.transaction().execute(async (db) => {
      await db.insertInto('groups').values(group).execute();
      await db
        .insertInto('group_members')
        .values(members.map((member) => toRow(id, member)))
        .execute();
    });
    return id;
  }

  async find(id: string): Promise<Group | undefined> {
    const rows = await this.db
      .selectFrom('groups')
      .innerJoin('group_members as member', 'group_id', 'id')
      .select(['groups.name', 'invitation', 'person_id', 'member.name as member', 'joined_at'])
      .where('id', '=', id)
      .orderBy('joined_at')
      .execute();
    if (rows.length === 0) return undefined;
    const members = rows.map((row) => ({
      id: row.person_id,
      name: JSON.parse(row.member),
      joinedAt: row.joined_at,
    }));
    return { id, name: JSON.parse(rows[0].name), invitation: rows[0].invitation, members };
  }

  /** The ids of a person's groups, the last joined first. */
  async idsOf(personID: string): Promise<string[]> {
    const query = this.db.selectFrom('group_members').where('person_id', '=', personID);
    const rows = await query.select('group_id').orderBy('joined_at', 'desc').execute();
    return rows.map(({ group_id }) => group_id);
  }

  async rename(id: string, name: string): Promise<void> {
    await this.db
      .updateTable('groups')
      .set('name', JSON.stringify(name))
      .where('id', '=', id)
      .execute();
  }

  async replaceInvitation(id: string): Promise<void> {
    await this.db
      .updateTable('groups')
      .set('invitation', newCredentials())
      .where('id', '=', id)
      .execute();
  }

  async delete(id: string): Promise<void> {
    await this.db.deleteFrom('groups').where('id', '=', id).execute();
  }

  async putMember(groupID: string, member: Member): Promise<void> {
    const row = toRow(groupID, member);
    await this.db
      .insertInto('group_members')
      .values(row)
      .onConflict((conflict) => conflict.columns(['group_id', 'person_id']).doUpdateSet(row))
      .execute();
  }

  async deleteMember(groupID: string, personID: string): Promise<void> {
    const members = this.db.deleteFrom('group_members').where('group_id', '=', groupID);
    await members.where('person_id', '=', personID).execute();
  }

  /** The id of the group that a match belongs to. */
  async groupOf(matchID: string): Promise<string | undefined> {
    const query = this.db.selectFrom('group_games').where('match_id', '=', matchID);
    return (await query.select('group_id').executeTakeFirst())?.group_id;
  }

  async matchIDs(groupID: string): Promise<string[]> {
    const query = this.db.selectFrom('group_games').where('group_id', '=', groupID);
    return (await query.select('match_id').execute()).map(({ match_id }) => match_id);
  }

  /** Newest first. */
  async running(groupID: string): Promise<Listed[]> {
    const rows = await this.games(groupID).where('finished_at', 'is', null).execute();
    return rows.map(toListed).sort((a, b) => b.data.createdAt - a.data.createdAt);
  }

  /** The last finished first. The time in `after` is that of a game's end. */
  async finished(groupID: string, limit: number, after?: Cursor) {
    let query = this.games(groupID).where('finished_at', 'is not', null);
    if (after) {
      query = query.where(({ eb, refTuple, tuple }) =>
        eb(refTuple('finished_at', 'match_id'), '<', tuple(after.createdAt, after.matchID)),
      );
    }
    const rows = await query
      .orderBy('finished_at', 'desc')
      .orderBy('match_id', 'desc')
      .limit(limit)
      .execute();
    return rows.map((row) => ({ ...toListed(row), finishedAt: row.finished_at! }));
  }

  async results(groupID: string): Promise<GroupResult[]> {
    const query = this.db.selectFrom('group_results').where('group_id', '=', groupID);
    const rows = await query.select(['game', 'options', 'won', 'lost']).execute();
    return rows
      .filter(({ won, lost }) => won + lost > 0)
      .map((row) => ({ ...row, options: JSON.parse(row.options) }));
  }

  private games(groupID: string) {
    return this.db
      .selectFrom('group_games')
      .innerJoin('matches', 'id', 'match_id')
      .select(['id', 'metadata', 'finished_at'])
      .where('group_id', '=', groupID);
  }
}
