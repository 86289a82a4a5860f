import { useEffect, useState } from 'react';
import { useLocation } from 'wouter';
import { TIMES } from '../../protocol';
import type { QuickPoll, QuickQueues, QuickStatus, QuickWish } from '../../quick-protocol';
import { toast } from '../../ui';
import { request, tablePath } from '../api';
import { rememberSeat } from '../stored-seats';
import { sayProblem } from '../problems';
import { useQuery } from '../useQuery';
import { readEntry, storedTicket, writeEntry, type QueueEntry } from './entry';

export const fetchQueues = () => request<QuickQueues>('/quick');

/** A failure does not matter, since the server drops a ticket that is not polled. */
async function cancelTicket(ticket: string | null): Promise<void> {
  if (ticket) await request('/quick/leave', { ticket }).catch(() => {});
}

function waitingEntry(): QueueEntry | null {
  const entry = readEntry();
  return entry?.seatedAt ? null : entry;
}

function leaveQueue(): void {
  const entry = waitingEntry();
  if (!entry) return;
  writeEntry(null);
  void cancelTicket(entry.ticket);
}

/** This tab's entry in a queue. It goes to the table as soon as there is a seat. */
export function useQueue() {
  const [, navigate] = useLocation();
  const [entry, setEntry] = useState(waitingEntry);
  const [firstStatus, setFirstStatus] = useState<QuickStatus>();
  const [fill, setFill] = useState(false);

  const poll: QuickPoll | null = entry && { ticket: entry.ticket, abandon: entry.abandon, fill };
  const { value, problem } = useQuery(poll, () => request<QuickStatus>('/quick/poll', poll!), {
    refresh: TIMES.quickPoll,
    retry: TIMES.quickPoll,
    whileHidden: true,
    onProblem(problem) {
      if (problem.code !== 'noSuchTicket') return;
      toast(sayProblem(problem));
      writeEntry(null);
      setEntry(null);
    },
  });
  // Until a new ticket is polled, `value` is still that of the one before.
  const polled = value?.ticket === entry?.ticket ? value : undefined;
  const status = polled ?? firstStatus;

  useEffect(() => {
    if (!entry || !polled || !('seat' in polled)) return;
    const { matchID } = polled.seat;
    rememberSeat(polled.seat);
    writeEntry({ ...entry, seatedAt: matchID });
    navigate(tablePath(matchID), { replace: true });
  }, [entry, polled, navigate]);

  // To go to another page is to stop waiting. A reload unmounts nothing, so it keeps the entry.
  useEffect(() => () => void (location.pathname.startsWith('/quick/') || leaveQueue()), []);

  return {
    /** What this tab is waiting for. */
    wish: entry?.wish ?? null,
    /** `null` until the server has answered. */
    waiting: status && 'waiting' in status ? status : null,
    problem,
    async enter(wish: QuickWish, playerName: string) {
      setEntry(null);
      // A browser holds one seat at a table, so two of its tabs must not be matched.
      const other = storedTicket.read();
      writeEntry(null);
      await cancelTicket(other);
      const first = await request<QuickStatus>('/quick', { ...wish, playerName });
      const next = { ticket: first.ticket, wish };
      writeEntry(next);
      setFill(false);
      setFirstStatus(first);
      setEntry(next);
    },
    fill: () => setFill(true),
    leave() {
      setEntry(null);
      leaveQueue();
    },
  };
}
