import type { Kysely, Selectable } from 'kysely';
import type { HeldSeat } from '../../protocol';
import type { Schema } from './schema';

export interface Ticket {
  /** The hash of the ticket, which is also the credentials of the seat that it leads to. */
  id: string;
  queue: string;
  name: string;
  joinedAt: number;
  seenAt: number;
  fillAt: number;
  seat: Omit<HeldSeat, 'credentials'> | null;
}

const toTicket = (row: Selectable<Schema['tickets']>): Ticket => ({
  id: row.id,
  queue: row.queue,
  name: JSON.parse(row.name),
  joinedAt: Number(row.joined_at),
  seenAt: Number(row.seen_at),
  fillAt: Number(row.fill_at),
  seat: JSON.parse(row.seat ?? 'null'),
});

/** The people who want a quick match. Change a ticket only under its queue's lock. */
export class TicketStore {
  constructor(private readonly db: Kysely<Schema>) {}

  async put(ticket: Ticket): Promise<void> {
    const { id, queue, name, joinedAt, seenAt, fillAt, seat } = ticket;
    const changing = { seen_at: seenAt, fill_at: fillAt, seat: seat && JSON.stringify(seat) };
    await this.db
      .insertInto('tickets')
      .values({ id, queue, name: JSON.stringify(name), joined_at: joinedAt, ...changing })
      .onConflict((conflict) => conflict.column('id').doUpdateSet(changing))
      .execute();
  }

  async find(id: string): Promise<Ticket | undefined> {
    const query = this.db.selectFrom('tickets').selectAll().where('id', '=', id);
    const row = await query.executeTakeFirst();
    return row && toTicket(row);
  }

  /** Those without a seat who have been heard from since `seenSince`, longest waiting first. */
  async waiting(seenSince: number, queue?: string): Promise<Ticket[]> {
    let query = this.db.selectFrom('tickets').selectAll();
    if (queue !== undefined) query = query.where('queue', '=', queue);
    query = query.where('seen_at', '>=', seenSince).where('seat', 'is', null);
    return (await query.orderBy('joined_at').orderBy('id').execute()).map(toTicket);
  }

  async remove(id: string): Promise<void> {
    await this.db.deleteFrom('tickets').where('id', '=', id).execute();
  }

  async removeUnseen(queue: string, since: number): Promise<void> {
    const query = this.db.deleteFrom('tickets').where('queue', '=', queue);
    await query.where('seen_at', '<', since).execute();
  }
}
