import { useEffect, useRef, useState } from 'react';
import { useLocation } from 'wouter';
import {
  TIMES,
  type Problem,
  type QuickQueues,
  type QuickStatus,
  type QuickWish,
} from '../../protocol';
import { toast } from '../../ui';
import { readStored, writeStored } from '../../ui/stored';
import { request, tablePath } from '../lobby';
import { rememberSeat } from '../memory';
import { poll } from '../polling';
import { problemOf, sayProblem } from '../problems';

export const fetchQueues = () => request<QuickQueues>('/quick');

/** A ticket that is not given back falls silent, which comes to the same. */
async function giveBackTicket(): Promise<void> {
  const ticket = readStored('ticket');
  writeStored('ticket', null);
  if (ticket) await request('/quick/leave', { ticket }).catch(() => {});
}

/** This browser's place in a queue. It goes to the table as soon as there is a seat. */
export function useQueue() {
  const [, navigate] = useLocation();
  const [status, setStatus] = useState<QuickStatus | null>(null);
  const [problem, setProblem] = useState<Problem | null>(null);
  const [fill, setFill] = useState(false);
  const hasArrived = useRef(false);
  const ticket = status?.ticket;
  const seat = status && 'seat' in status ? status.seat : null;

  useEffect(() => {
    if (!ticket) return;
    let isWanted = true;
    async function attempt() {
      try {
        const next = await request<QuickStatus>('/quick/poll', { ticket, fill });
        if (isWanted) {
          setStatus(next);
          setProblem(null);
        }
        return { failed: false, again: TIMES.quickPoll };
      } catch (error) {
        if (isWanted) noteFailure(problemOf(error));
        return { failed: true, again: TIMES.quickPoll };
      }
    }
    function noteFailure(problem: Problem) {
      if (problem.code !== 'noSuchTicket') return setProblem(problem);
      toast(sayProblem(problem));
      setStatus(null);
    }
    const stop = poll({ attempt, whileHidden: true });
    return () => {
      isWanted = false;
      stop();
    };
  }, [ticket, fill]);

  useEffect(() => {
    if (!seat || hasArrived.current) return;
    hasArrived.current = true;
    rememberSeat(seat);
    writeStored('ticket', null);
    navigate(tablePath(seat.matchID), { replace: true });
  }, [seat, navigate]);

  return {
    waiting: status && 'waiting' in status ? status : null,
    problem,
    async enter(wish: QuickWish, playerName: string) {
      // A browser holds one seat at a table, so two of its tabs must not be matched.
      await giveBackTicket();
      const first = await request<QuickStatus>('/quick', { ...wish, playerName });
      writeStored('ticket', first.ticket);
      setFill(false);
      setStatus(first);
    },
    fill: () => setFill(true),
    leave() {
      setStatus(null);
      void giveBackTicket();
    },
  };
}
