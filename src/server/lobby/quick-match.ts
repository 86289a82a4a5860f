import { parseSetup } from '../../games/core';
import { TIMES } from '../../protocol';
import type { QuickPoll, QuickQueue, QuickStatus, QuickWish } from '../../quick-protocol';
import { hashOf, keysWithHash, newCredentials } from '../matches/credentials';
import { hostedGame } from '../matches/hosted-games';
import type { Matches } from '../matches/matches';
import { refused } from '../refused';
import { TicketStore, type Ticket } from '../storage/ticket-store';
import { createTable } from './create-table';
import { leaveIfSeated } from './membership';

/** How long a silent ticket is kept, so that a page that wakes up can go on or find its seat. */
const TICKET_KEPT = 60 * 60_000;

/** Strangers will not wait long for each other. */
const AWAY_MINUTES = 2;

/** Equal wishes get the same text, whichever defaults they spell out and in whatever order. */
function queueFor({ game, numPlayers, options }: QuickWish): string {
  const setup = parseSetup(hostedGame(game).descriptor.rules, numPlayers, options);
  if (setup.error !== undefined) throw refused('badRequest', setup.error);
  const inOrder = Object.entries(setup.value.options).sort(([a], [b]) => a.localeCompare(b));
  return JSON.stringify({ game, numPlayers, options: Object.fromEntries(inOrder) });
}

/** Since when a party has been ready to play: because it is full, or because a wait is over. */
function readyAt(party: Ticket[], numPlayers: number): number {
  const lastArrival = party.at(-1)!.joinedAt;
  if (party.length === numPlayers) return lastArrival;
  return Math.max(lastArrival, fillAt(party));
}

const fillAt = (party: Ticket[]) => Math.min(...party.map((ticket) => ticket.fillAt));

/** Queues that only their members' polls drive, so that no server has to own one. */
export class QuickMatch {
  private readonly tickets: TicketStore;

  constructor(private readonly matches: Matches) {
    this.tickets = new TicketStore(matches.store.db);
  }

  async queues(): Promise<QuickQueue[]> {
    const queues = new Map<string, string[]>();
    for (const { queue, name } of await this.tickets.waiting(Date.now() - TIMES.quickSilence)) {
      queues.set(queue, [...(queues.get(queue) ?? []), name]);
    }
    return [...queues].map(([queue, waiting]) => ({ ...JSON.parse(queue), waiting }));
  }

  enter(wish: QuickWish, name: string): Promise<QuickStatus> {
    const queue = queueFor(wish);
    return this.matches.cluster.lock(queue, async () => {
      const now = Date.now();
      await this.tickets.removeUnseen(queue, now - TICKET_KEPT);
      const times = { joinedAt: now, seenAt: now, fillAt: now + TIMES.quickWait };
      const secret = newCredentials();
      return this.advance(secret, { id: hashOf(secret), queue, name, ...times, seat: null });
    });
  }

  async poll({ ticket: secret, fill, abandon }: QuickPoll): Promise<QuickStatus> {
    const id = hashOf(secret);
    const { queue, seat } = await this.ticket(id);
    if (seat && seat.matchID === abandon) {
      await leaveIfSeated(this.matches, { ...seat, credentials: secret });
    }
    return this.matches.cluster.lock(queue, async () => {
      const [ticket, now] = [await this.ticket(id), Date.now()];
      if (ticket.seat && ticket.seat.matchID === abandon) {
        Object.assign(ticket, { seat: null, seenAt: now, fillAt: now + TIMES.quickWait });
      }
      // Somebody who comes back from a silence starts again, at the back of the queue.
      if (ticket.seenAt < now - TIMES.quickSilence && !ticket.seat) {
        await this.tickets.remove(id);
        Object.assign(ticket, { joinedAt: now, fillAt: now + TIMES.quickWait });
      }
      if (fill) ticket.fillAt = Math.min(ticket.fillAt, now);
      return this.advance(secret, { ...ticket, seenAt: now });
    });
  }

  /** A seat that was given in the meantime is given up, so that nobody waits for it. */
  async leave(secret: string): Promise<void> {
    const id = hashOf(secret);
    const { queue } = await this.ticket(id);
    const seat = await this.matches.cluster.lock(queue, async () => {
      const { seat } = await this.ticket(id);
      await this.tickets.remove(id);
      return seat;
    });
    if (seat) await leaveIfSeated(this.matches, { ...seat, credentials: secret });
  }

  private async ticket(id: string): Promise<Ticket> {
    const ticket = await this.tickets.find(id);
    if (!ticket) throw refused('noSuchTicket', 'That ticket is no longer in a queue.');
    return ticket;
  }

  private async advance(secret: string, ticket: Ticket): Promise<QuickStatus> {
    const { id, queue, seenAt: now } = ticket;
    await this.tickets.put(ticket);
    if (ticket.seat) return { ticket: secret, seat: { ...ticket.seat, credentials: secret } };

    const wish: QuickWish = JSON.parse(queue);
    const waiting = await this.tickets.waiting(now - TIMES.quickSilence, queue);
    const place = waiting.findIndex((other) => other.id === id);
    const you = place % wish.numPlayers;
    const party = waiting.slice(place - you, place - you + wish.numPlayers);
    // Each must have been heard from since, which a tab that was closed never is.
    const since = readyAt(party, wish.numPlayers);
    if (party.every(({ seenAt }) => seenAt >= since)) {
      const seats = await this.seat(party, wish);
      return { ticket: secret, seat: { ...seats[you], credentials: secret } };
    }
    const names = party.map(({ name }) => name);
    return { ticket: secret, waiting: names, you, botsIn: Math.max(0, fillAt(party) - now) };
  }

  private async seat(party: Ticket[], { game, numPlayers, options }: QuickWish) {
    const people = party.map(({ id, name }) => ({ name, credentials: keysWithHash(id) }));
    const bots = Array.from({ length: numPlayers }, (_, seat) => seat).slice(party.length);
    const setupData = { ...options, bots, awayMinutes: AWAY_MINUTES };
    const matchID = await createTable(this.matches, game, { numPlayers, setupData }, { people });
    const seats = party.map((_, seat) => ({ matchID, playerID: String(seat) }));
    for (const [index, ticket] of party.entries()) {
      await this.tickets.put({ ...ticket, seat: seats[index] });
    }
    return seats;
  }
}
