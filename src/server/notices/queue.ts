// What a change of a match adds to the outbox and takes from it. The queries join the change's own write.
import { dequal } from 'dequal';
import { sql, type Compilable, type CompiledQuery, type Kysely, type Selectable } from 'kysely';
import type { Seat } from '../../games/core';
import { isSlow, peopleOf, playersOf, type MatchData } from '../matches/match-data';
import type { Schema } from '../storage/schema';
import { webhookID, type WebhookOwner } from './recipients';
import type { NoticeKind } from './schema';
import { NO_SEAT, timeoutsOf, waitsOf, type Moment, type Timeout, type Wait } from './waits';

/** Time for a page that is being looked at to say so, and for automatic moves to be made. */
export const NOTICE_DELAY = 3000;
const LIFETIME = { live: 15 * 60_000, slow: 3 * 24 * 60 * 60_000 };

type Notice = Omit<Selectable<Schema['notices']>, 'recipient_id' | 'attempts' | 'claim'>;
type Target = Pick<Notice, 'audience' | 'seat'>;

export const chatOwnerOf = (matchID: string, { groupID }: MatchData): WebhookOwner =>
  groupID ? { group_id: groupID } : { match_id: matchID };

const hasChat = (data: MatchData) => isSlow(data) || data.groupID !== undefined;

/** The id of the person whom a notice for a seat is meant for, as the match stands. */
export const personFor = (data: MatchData, { kind, seat }: Pick<Notice, 'kind' | 'seat'>) =>
  (kind === 'invited' ? data.expected?.[seat] : data.players[seat])?.credentials?.personID;

/** The query that adds a copy of `notice` for each of its recipients, if it can have any. */
export function toRecipients(db: Kysely<Schema>, data: MatchData, notice: Notice) {
  const { match_id, audience, kind, seat, due_at, expires_at } = notice;
  const personID = personFor(data, notice);
  if (audience === 'player' && !personID) return undefined;
  const working = db.selectFrom('recipients').where('gone', '=', 0);
  const keys = db.selectFrom('person_keys').select('hash').where('person_id', '=', personID!);
  const theirs =
    audience === 'chat'
      ? working.where('id', '=', webhookID(chatOwnerOf(match_id, data)))
      : working.where('key_hash', 'in', keys);
  const values = Object.entries({ match_id, audience, kind, seat, due_at, expires_at });
  return db
    .insertInto('notices')
    .columns(['recipient_id', ...values.map(([column]) => column as keyof Notice)])
    .expression(
      theirs.select(['id', ...values.map(([column, value]) => sql.val(value).as(column))]),
    );
}

export interface Change {
  /** Absent for a new match. */
  before?: Moment;
  after: Moment;
  /** The seat whose holder made the move themselves. */
  mover?: Seat;
}

const isSameWait = (a: Wait) => (b: Wait) =>
  a.audience === b.audience && a.seat === b.seat && a.id === b.id;

const missingFrom = (timeouts: Timeout[]) => (timeout: Timeout) =>
  !timeouts.some((other) => dequal(other, timeout));

const newlyAskedFor = (before: MatchData, after: MatchData) =>
  peopleOf(after).filter(({ credentials }) => {
    const { holder } = credentials!;
    return (after.askedAt?.[holder] ?? 0) > (before.askedAt?.[holder] ?? 0);
  });

/** Needs the match's lock. */
export function noticeQueries(
  db: Kysely<Schema>,
  matchID: string,
  { before, after, mover }: Change,
): CompiledQuery[] {
  const { data } = after;
  const now = Date.now();
  const lifetime = isSlow(data) ? LIFETIME.slow : LIFETIME.live;
  const soon = { match_id: matchID, due_at: now + NOTICE_DELAY, expires_at: now + lifetime };
  const queries: (Compilable | undefined)[] = [];

  const add = (kind: NoticeKind, { audience, seat }: Target) =>
    queries.push(toRecipients(db, data, { ...soon, kind, audience, seat }));
  const addForLater = (kind: NoticeKind, { audience, seat }: Target, times = {}) =>
    queries.push(db.insertInto('notices').values({ ...soon, ...times, kind, audience, seat }));
  const drop = (kinds: NoticeKind[], { audience, seat }: Target) =>
    queries.push(
      db
        .deleteFrom('notices')
        .where((eb) => eb.and({ match_id: matchID, audience, seat }))
        .where('kind', 'in', kinds),
    );

  const chat: Target[] = hasChat(data) ? [{ audience: 'chat', seat: NO_SEAT }] : [];
  const players = (seats: { id: Seat }[]) =>
    seats.map(({ id }): Target => ({ audience: 'player', seat: id }));
  const [oldWaits, waits] = [before ? waitsOf(before) : [], waitsOf(after)];

  for (const old of oldWaits) {
    const wait = waits.find(isSameWait(old));
    if (!wait || old.seat === mover) drop(['began', 'move'], old);
    if (old.reminder && !dequal(old.reminder, wait?.reminder)) drop(['reminder'], old);
  }
  for (const wait of waits) {
    const old = oldWaits.find(isSameWait(wait));
    if (!old && !(wait.audience === 'player' && wait.seat === mover)) add('move', wait);
    const { reminder } = wait;
    // Whoever subscribes during a wait gets its reminder too.
    if (reminder && reminder.due_at > now && !dequal(reminder, old?.reminder)) {
      addForLater('reminder', wait, reminder);
    }
  }

  const oldTimeouts = before ? timeoutsOf(before.data, oldWaits) : [];
  const timeouts = timeoutsOf(data, waits);
  for (const old of oldTimeouts.filter(missingFrom(timeouts))) drop([old.kind], old);
  for (const { kind, at, ...to } of timeouts.filter(missingFrom(oldTimeouts))) {
    if (at > now) addForLater(kind, to, { due_at: at, expires_at: at + lifetime });
  }

  for (const { id: seat } of before ? newlyAskedFor(before.data, data) : []) {
    const others = peopleOf(data).filter(({ id, bot }) => id !== seat && !bot);
    add('seatAsked', { audience: 'player', seat });
    for (const to of players(others)) add('otherSeatAsked', to);
    for (const to of chat) add('seatAsked', { ...to, seat });
  }

  const invited = before ? [] : playersOf(data).filter(({ id }) => data.expected?.[id]);
  // A rematch gets its webhook only once it exists.
  if (invited.length > 0)
    for (const to of [...players(invited), ...chat]) addForLater('invited', to);
  const everyone = [...players(peopleOf(data)), ...chat];
  if (data.started && !before?.data.started) for (const to of everyone) add('began', to);
  if (data.gameover && !before?.data.gameover) for (const to of everyone) add('ended', to);
  return queries.flatMap((query) => query?.compile() ?? []);
}
