import { randomBytes, randomInt } from 'node:crypto';
import type { Kysely } from 'kysely';
import type { PersonName, StatsAnswer, StatsChange } from '../../person-protocol';
import { CODE_LENGTH, inGroups } from '../../recovery-code';
import { SYMBOLS } from '../../table-code';
import { hashOf } from '../matches/credentials';
import type { Matches } from '../matches/matches';
import { refused } from '../refused';
import type { Schema } from '../storage/schema';
import { applyChange, NO_STATISTICS, type StoredStatistics } from './statistics';

/** A person, and the key that somebody showed for them. */
export interface Caller extends PersonName {
  code: string;
  /** The row of `person_keys`. */
  keyHash: string;
  createdAt: number;
  statsRevision: number;
}

/** Data that another part of the server keeps about people. */
export interface PersonPart {
  /** Its field in the export. */
  name: string;
  export(personID: string): Promise<unknown>;
  /** Two people become one. The row of `fromID` is deleted after this. */
  merge?(fromID: string, intoID: string): Promise<void>;
  /** Comes before the person's row is deleted, for what no cascade removes. */
  erase?(personID: string): Promise<void>;
}

const newCode = () =>
  inGroups(Array.from({ length: CODE_LENGTH }, () => SYMBOLS[randomInt(SYMBOLS.length)]));

export const noPerson = () => refused('noPerson', 'This browser has no person’s cookie.');

export const noSuchPerson = () =>
  refused('noSuchPerson', 'That code is nobody’s. It may be mistyped, revoked or deleted.');

/** The rows of people and of their keys. */
export class People {
  readonly parts: PersonPart[] = [];
  private readonly db: Kysely<Schema>;

  constructor(private readonly matches: Matches) {
    this.db = matches.store.db;
  }

  addPart(part: PersonPart): void {
    this.parts.push(part);
  }

  /** Returns their code. */
  async create(name: string): Promise<string> {
    const [id, code] = [randomBytes(8).toString('hex'), newCode()];
    const stats = JSON.stringify(NO_STATISTICS);
    await this.db.transaction().execute(async (db) => {
      const row = { id, name, created_at: Date.now(), stats, stats_revision: 0 };
      await db.insertInto('people').values(row).execute();
      await db
        .insertInto('person_keys')
        .values({ hash: hashOf(code), person_id: id })
        .execute();
    });
    return code;
  }

  async find(code: string): Promise<Caller | undefined> {
    const row = await this.db
      .selectFrom('person_keys')
      .innerJoin('people', 'id', 'person_id')
      .select(['id', 'name', 'hash as keyHash'])
      .select(['created_at as createdAt', 'stats_revision as statsRevision'])
      .where('hash', '=', hashOf(code))
      .executeTakeFirst();
    return row && { ...row, code };
  }

  async rename(id: string, name: string): Promise<void> {
    await this.db.updateTable('people').set({ name }).where('id', '=', id).execute();
  }

  /** Returns the new code. */
  async addKey(id: string): Promise<string> {
    const code = newCode();
    await this.db
      .insertInto('person_keys')
      .values({ hash: hashOf(code), person_id: id })
      .execute();
    return code;
  }

  async removeOtherKeys({ id, keyHash }: Caller): Promise<void> {
    const keys = this.db.deleteFrom('person_keys').where('person_id', '=', id);
    await keys.where('hash', '!=', keyHash).execute();
  }

  /** Applies `changes`, if there are any, and returns the statistics. */
  statistics(id: string, changes: StatsChange[] = []): Promise<StatsAnswer> {
    return this.matches.cluster.lock(`statistics of ${id}`, async () => {
      const query = this.db.selectFrom('people').select(['stats', 'stats_revision']);
      const row = await query.where('id', '=', id).executeTakeFirst();
      if (!row) throw noPerson();
      const before: StoredStatistics = JSON.parse(row.stats);
      const after = changes.reduce(applyChange, before);
      const revision = row.stats_revision + Number(after !== before);
      if (after !== before) {
        const changed = { stats: JSON.stringify(after), stats_revision: revision };
        await this.db.updateTable('people').set(changed).where('id', '=', id).execute();
      }
      const { tallies, counted, attempts } = after;
      return { tallies, counted, attempts, revision };
    });
  }

  /** With an `heirID`, their keys go on working for that person. */
  remove(id: string, heirID?: string): Promise<void> {
    return this.db.transaction().execute(async (db) => {
      if (heirID) {
        const keys = db.updateTable('person_keys').set({ person_id: heirID });
        await keys.where('person_id', '=', id).execute();
      }
      await db.deleteFrom('people').where('id', '=', id).execute();
    });
  }
}
