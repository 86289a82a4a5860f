import { useEffect, useEffectEvent, useState } from 'react';
import { useLocation } from 'wouter';
import {
  TIMES,
  type Problem,
  type QuickPoll,
  type QuickQueues,
  type QuickStatus,
  type QuickWaiting,
  type QuickWish,
} from '../../protocol';
import { toast } from '../../ui';
import { request, tablePath } from '../api';
import { rememberSeat } from '../stored-seats';
import { poll } from '../polling';
import { problemOf, sayProblem } from '../problems';
import { readEntry, storedTicket, writeEntry, type QueueEntry } from './entry';

export const fetchQueues = () => request<QuickQueues>('/quick');

/** A ticket that is not given back falls silent, which comes to the same. */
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
  const [waiting, setWaiting] = useState<QuickWaiting | null>(null);
  const [problem, setProblem] = useState<Problem | null>(null);
  const [fill, setFill] = useState(false);

  const hear = useEffectEvent((entry: QueueEntry, status: QuickStatus) => {
    setProblem(null);
    if ('waiting' in status) return setWaiting(status);
    const { matchID } = status.seat;
    rememberSeat(status.seat);
    writeEntry({ ...entry, seatedAt: matchID });
    navigate(tablePath(matchID), { replace: true });
  });

  useEffect(() => {
    if (!entry) return;
    let isWanted = true;
    async function attempt(entry: QueueEntry) {
      try {
        const asked: QuickPoll = { ticket: entry.ticket, abandon: entry.abandon, fill };
        const status = await request<QuickStatus>('/quick/poll', asked);
        if (isWanted) hear(entry, status);
        return { failed: false, again: TIMES.quickPoll };
      } catch (error) {
        if (isWanted) noteFailure(problemOf(error));
        return { failed: true, again: TIMES.quickPoll };
      }
    }
    function noteFailure(problem: Problem) {
      if (problem.code !== 'noSuchTicket') return setProblem(problem);
      toast(sayProblem(problem));
      writeEntry(null);
      setEntry(null);
    }
    const stop = poll({ attempt: () => attempt(entry), whileHidden: true });
    return () => {
      isWanted = false;
      stop();
    };
  }, [entry, fill]);

  // To go to another page is to stop waiting. A reload unmounts nothing, so it keeps the entry.
  useEffect(() => () => void (location.pathname.startsWith('/quick/') || leaveQueue()), []);

  return {
    /** What this tab is waiting for. */
    wish: entry?.wish ?? null,
    /** `null` until the server has answered. */
    waiting,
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
      setWaiting('waiting' in first ? first : null);
      setEntry(next);
    },
    fill: () => setFill(true),
    leave() {
      setEntry(null);
      leaveQueue();
    },
  };
}
