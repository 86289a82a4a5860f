// Takes due notices out of the outbox. `queue.ts` puts them in.
import { randomUUID } from 'node:crypto';
import { expressionBuilder, type Selectable } from 'kysely';
import type { SeatProof } from '../../protocol';
import { authenticate } from '../matches/credentials';
import type { MatchData } from '../matches/match-data';
import type { Matches } from '../matches/matches';
import type { Schema } from '../storage/schema';
import type { Delivery } from './post';
import { personFor, toRecipients } from './queue';
import { Recipients, type Recipient } from './recipients';
import type { NoticeKind } from './schema';

/** The waits between the attempts at a busy service, unless it asks for longer. */
const BACKOFF = [5, 20, 60, 300, 1200, 3600].map((seconds) => seconds * 1000);
/** How long a claim stays on record when nobody knows whether its request arrived. */
const CLAIM_KEPT = 24 * 60 * 60_000;

type Row = Selectable<Schema['notices']>;

/** Names all that is due to one recipient from one match. */
export type Due = Pick<Row, 'match_id' | 'recipient_id'>;

/** The notices that one request carries. */
export interface Batch {
  claim: string;
  matchID: string;
  data: MatchData;
  recipient: Recipient;
  notices: Row[];
}

type Dropped = 'stale' | 'expired' | 'uncertain';

function whyDropped(row: Row, data: MatchData, recipient?: Recipient): Dropped | null {
  if (row.claim) return 'uncertain';
  if (row.expires_at <= Date.now()) return 'expired';
  if (row.recipient_id === null) return null;
  if (!recipient || recipient.isGone) return 'stale';
  // Whoever held the seat must hear of the request, even if it has been granted since.
  if (row.kind === 'seatAsked') return data.players[row.seat].credentials ? null : 'stale';
  return row.audience === 'player' && recipient.personID !== personFor(data, row) ? 'stale' : null;
}

export class Outbox {
  private readonly db;
  private readonly recipients;

  constructor(
    private readonly matches: Matches,
    private readonly onDropped: (why: Dropped) => void,
  ) {
    this.db = matches.store.db;
    this.recipients = new Recipients(this.db);
  }

  /** The longest due first. */
  due(limit: number): Promise<Due[]> {
    const now = Date.now();
    return this.db
      .selectFrom('notices')
      .leftJoin('recipients', 'recipients.id', 'recipient_id')
      .select(['notices.match_id', 'recipient_id'])
      .where('due_at', '<=', now)
      .where((eb) => eb('paused_until', 'is', null).or('paused_until', '<=', now))
      .groupBy(['notices.match_id', 'recipient_id'])
      .orderBy(({ fn }) => fn.min('due_at'))
      .limit(limit)
      .execute();
  }

  /** No other server gets these notices, now or later, unless `settle` gives them back. */
  claim({ match_id: matchID, recipient_id: id }: Due): Promise<Batch | undefined> {
    return this.matches.withLockIfFound(matchID, async (data) => {
      const now = Date.now();
      const recipient = id === null ? undefined : await this.recipients.find(id);
      if (recipient && recipient.pausedUntil > now) return undefined;
      const isDue = expressionBuilder<Schema, 'notices'>()
        .and({ match_id: matchID, recipient_id: id })
        .and('due_at', '<=', now);
      const rows = await this.db.selectFrom('notices').selectAll().where(isDue).execute();
      if (rows.length === 0) return undefined;

      const notices = rows.filter((row) => {
        const why = whyDropped(row, data, recipient);
        if (why) this.onDropped(why);
        return !why;
      });
      const claim = randomUUID();
      await this.db.transaction().execute(async (db) => {
        await db.deleteFrom('notices').where(isDue).execute();
        for (const notice of notices) {
          const claimed = { ...notice, claim, due_at: now + CLAIM_KEPT };
          const next = recipient
            ? db.insertInto('notices').values(claimed)
            : toRecipients(db, data, notice);
          await next?.execute();
        }
      });
      return recipient && notices.length > 0
        ? { claim, matchID, data, recipient, notices }
        : undefined;
    });
  }

  /** Gives the notices back for another attempt, or ends them. */
  async settle({ claim, matchID, notices }: Batch, { result, retryAt = 0 }: Delivery) {
    if (result === 'unanswered') return;
    const attempts = Math.max(...notices.map((notice) => notice.attempts));
    const claimed = expressionBuilder<Schema, 'notices'>().and({ match_id: matchID, claim });
    await this.matches.withLockIfFound(matchID, async () => {
      if (result !== 'busy' || attempts >= BACKOFF.length) {
        await this.db.deleteFrom('notices').where(claimed).execute();
        return;
      }
      const due_at = Math.max(retryAt, Date.now() + BACKOFF[attempts]);
      const released = { claim: null, due_at, attempts: attempts + 1 };
      await this.db.updateTable('notices').set(released).where(claimed).execute();
    });
  }
}

/** Those of a clock are for later, and one who was given a seat must not silence its last holder's. */
const SENT_DESPITE_LOOKING: NoticeKind[] = ['reminder', 'timeUp', 'otherTimeUp', 'seatAsked'];

/** Somebody who has the table before their eyes needs no notice of what it shows. */
export async function noteLooking(matches: Matches, matchID: string, proof: SeatProof) {
  const { db } = matches.store;
  const { id: seat } = authenticate(await matches.read({ matchID }), proof);
  const theirs = expressionBuilder<Schema, 'notices'>()
    .and({ match_id: matchID, audience: 'player', seat })
    .and('kind', 'not in', SENT_DESPITE_LOOKING);
  // Mostly there is none, and then neither a lock nor a write is needed.
  if (!(await db.selectFrom('notices').select('kind').where(theirs).executeTakeFirst())) return;
  await matches.withLock({ matchID }, () => db.deleteFrom('notices').where(theirs).execute());
}
