// What My games and a group's page cost as a server's games, and a group's own, grow tenfold.
import { randomBytes } from 'node:crypto';
import { sql, type Kysely } from 'kysely';
import type { Me } from '../../person-protocol';
import { LIMITS, type SeatProof } from '../../protocol';
import type { Schema } from '../../server/storage/schema';
import { findPostgres } from '../postgres';
import type { ServerProcess } from '../server-process';
import { compare, type Figures, type Harness } from './harness';
import { withPacked, type Place } from './packed';
import { playFlatOut } from './random-table';

const SIZES = [2000, 20_000];
/** Of the stored games, one in this many is the person's and their group's. */
const GAMES_PER_OWN = 100;
const OTHERS_GAMES_EACH = 20;
const RUNNING_TABLES = 3;
const VISITS_A_ROUND = 25;
const ROWS_AT_A_TIME = 500;

/** A person's requests to a server. */
class Browser {
  private cookie = '';

  constructor(private readonly server: ServerProcess) {}

  async ask<Answer>(path: string, body?: object): Promise<Answer> {
    const response = await fetch(`${this.server.url}/api${path}`, {
      headers: { cookie: this.cookie, 'content-type': 'application/json' },
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
    });
    if (!response.ok) throw new Error(`${path} answered ${await response.text()}`);
    this.cookie = response.headers.get('set-cookie')?.split(';')[0] ?? this.cookie;
    return response.json();
  }

  keep(matchID: string, { credentials }: SeatProof) {
    return this.ask('/me/seats', { seats: [{ matchID, credentials }] });
  }

  /** What the home page asks for its own lists. */
  async openMyGames(): Promise<void> {
    const { seats } = (await this.ask<Me>('/me/visit', {})).person!;
    while (seats.length > 0) await this.ask('/seats', { seats: seats.splice(0, LIMITS.page) });
    await this.ask('/groups');
  }
}

const newID = () => randomBytes(8).toString('hex');

async function insertAll<Table extends keyof Schema>(
  db: Kysely<Schema>,
  table: Table,
  rows: Schema[Table][],
) {
  while (rows.length > 0) {
    await db
      .insertInto(table)
      .values(rows.splice(0, ROWS_AT_A_TIME) as never)
      .execute();
  }
}

/** Makes older copies of a group's one finished game: some its own, and most of other groups. */
async function multiply(db: Kysely<Schema>, matchID: string, size: number): Promise<void> {
  const only = <T>(query: { executeTakeFirstOrThrow(): Promise<T> }) =>
    query.executeTakeFirstOrThrow();
  const match = await only(db.selectFrom('matches').selectAll().where('id', '=', matchID));
  const packed = await only(db.selectFrom('packed_matches').selectAll());
  const game = await only(db.selectFrom('group_games').selectAll().where('match_id', '=', matchID));
  const seat = await only(
    db.selectFrom('person_seats').selectAll().where('match_id', '=', matchID),
  );
  const person = await only(db.selectFrom('people').selectAll());
  const group = await only(db.selectFrom('groups').selectAll());
  const member = await only(db.selectFrom('group_members').selectAll());
  const result = await only(db.selectFrom('group_results').selectAll());

  // Each of these names a person, and their group too.
  const others = Array.from({ length: size / OTHERS_GAMES_EACH }, newID);
  await insertAll(
    db,
    'people',
    others.map((id) => ({ ...person, id })),
  );
  await insertAll(
    db,
    'groups',
    others.map((id) => ({ ...group, id })),
  );
  await insertAll(
    db,
    'group_members',
    others.map((id) => ({ ...member, group_id: id, person_id: id })),
  );
  await insertAll(
    db,
    'group_results',
    others.map((id) => ({ ...result, group_id: id })),
  );

  const copies = Array.from({ length: size - 1 }, (_, index) => {
    const other = (index + 1) % GAMES_PER_OWN ? others[index % others.length] : undefined;
    const owners = { person_id: other ?? person.id, group_id: other ?? group.id };
    return { id: newID(), at: match.created_at - index - 1, ...owners };
  });
  await insertAll(
    db,
    'matches',
    copies.map(({ id, at }) => ({
      ...match,
      id,
      created_at: at,
      updated_at: at,
      live: 0 as const,
    })),
  );
  await insertAll(
    db,
    'packed_matches',
    copies.map(({ id }) => ({ ...packed, match_id: id })),
  );
  await insertAll(
    db,
    'person_seats',
    copies.map(({ id, at, person_id }) => ({ ...seat, person_id, match_id: id, ended_at: at })),
  );
  await insertAll(
    db,
    'group_games',
    copies.map(({ id, at, group_id }) => ({ ...game, group_id, match_id: id, finished_at: at })),
  );
}

/** Returns the bytes of the game, whole and packed. */
const fill = (place: Place, matchID: string, size: number) =>
  withPacked(place, async (store) => {
    const { db } = store;
    const whole = await store.fetch(matchID, { state: true, initialState: true, log: true });
    const { state, history } = await db
      .selectFrom('packed_matches')
      .selectAll()
      .executeTakeFirstOrThrow();
    await multiply(db, matchID, size);
    // As autovacuum would have, by the time that so many games were played.
    if (place.databaseUrl) await sql`analyze`.execute(db);
    const bytes = [Buffer.byteLength(JSON.stringify(whole)), state.length + history.length];
    return `${bytes.join(' / ')}, for ${whole.state._stateID} moves`;
  });

async function siteWith(harness: Harness, place: Place, size: number) {
  const server = await harness.cordon({
    DATA_DIR: place.dataDir,
    DATABASE_URL: place.databaseUrl ?? '',
  });
  const browser = new Browser(server);
  await browser.ask('/me', {});
  const [table] = await harness.tables(server, 1);
  await playFlatOut([table], Infinity);
  const { matchID, proofs } = table;
  await browser.keep(matchID, proofs[0]);
  const { id } = await browser.ask<{ id: string }>(`/tables/${matchID}/group`, {
    ...proofs[0],
    name: 'Group',
  });
  for (let count = 0; count < RUNNING_TABLES; count++) {
    const setupData = { randomRoles: true, bots: [1] };
    await browser.ask(`/groups/${id}/next`, { after: Date.now(), numPlayers: 2, setupData });
  }
  await browser.openMyGames();
  table.close();
  await server.stop('SIGTERM');
  const bytes = await fill(place, matchID, size);
  await server.start();
  const pages = {
    'My games': () => browser.openMyGames(),
    'A group’s page': () => browser.ask(`/groups/${id}`),
  };
  return { server, pages, bytes };
}

export async function history(harness: Harness, { rounds }: { rounds: number }): Promise<Figures> {
  const sizes = SIZES.map((size) => size.toLocaleString('en')).join(' / ');
  const figures: Figures = { [`Each, with ${sizes} stored`]: 'ratio (target: at most 1.5)' };
  for (const database of ['SQLite', 'PostgreSQL']) {
    if (database === 'PostgreSQL' && !findPostgres())
      return { ...figures, [database]: 'not installed' };
    const sites = [];
    for (const size of SIZES) {
      const databaseUrl = database === 'PostgreSQL' ? await harness.postgres() : undefined;
      sites.push(await siteWith(harness, { dataDir: harness.folder(), databaseUrl }, size));
    }
    figures['Bytes of a game, whole / packed'] ??= sites[0].bytes;
    for (const page of ['My games', 'A group’s page'] as const) {
      const compared = await compare(
        `${page} on ${database}`,
        sites,
        rounds,
        ({ server, pages }, meter) =>
          meter.measure(server, async () => {
            for (let count = 0; count < VISITS_A_ROUND; count++) await pages[page]();
            return VISITS_A_ROUND;
          }),
      );
      Object.assign(figures, compared);
    }
    for (const { server } of sites) await server.stop();
  }
  return figures;
}
