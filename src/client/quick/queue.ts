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
import { readStored } from '../../ui/stored';
import { request, tablePath } from '../lobby';
import { rememberSeat } from '../memory';
import { poll } from '../polling';
import { problemOf, sayProblem } from '../problems';
import { readPlace, writePlace, type Place } from './place';

export const fetchQueues = () => request<QuickQueues>('/quick');

/** A ticket that is not given back falls silent, which comes to the same. */
async function giveBack(ticket: unknown): Promise<void> {
  if (ticket) await request('/quick/leave', { ticket }).catch(() => {});
}

function placeInLine(): Place | null {
  const place = readPlace();
  return place?.seatedAt ? null : place;
}

function leaveLine(): void {
  const place = placeInLine();
  if (!place) return;
  writePlace(null);
  void giveBack(place.ticket);
}

/** This tab's place in a queue. It goes to the table as soon as there is a seat. */
export function useQueue() {
  const [, navigate] = useLocation();
  const [place, setPlace] = useState(placeInLine);
  const [waiting, setWaiting] = useState<QuickWaiting | null>(null);
  const [problem, setProblem] = useState<Problem | null>(null);
  const [fill, setFill] = useState(false);

  const hear = useEffectEvent((place: Place, status: QuickStatus) => {
    setProblem(null);
    if ('waiting' in status) return setWaiting(status);
    const { matchID } = status.seat;
    rememberSeat(status.seat);
    writePlace({ ...place, seatedAt: matchID });
    navigate(tablePath(matchID), { replace: true });
  });

  useEffect(() => {
    if (!place) return;
    let isWanted = true;
    async function attempt(place: Place) {
      try {
        const asked: QuickPoll = { ticket: place.ticket, abandon: place.abandon, fill };
        const status = await request<QuickStatus>('/quick/poll', asked);
        if (isWanted) hear(place, status);
        return { failed: false, again: TIMES.quickPoll };
      } catch (error) {
        if (isWanted) noteFailure(problemOf(error));
        return { failed: true, again: TIMES.quickPoll };
      }
    }
    function noteFailure(problem: Problem) {
      if (problem.code !== 'noSuchTicket') return setProblem(problem);
      toast(sayProblem(problem));
      writePlace(null);
      setPlace(null);
    }
    const stop = poll({ attempt: () => attempt(place), whileHidden: true });
    return () => {
      isWanted = false;
      stop();
    };
  }, [place, fill]);

  // To go to another page is to stop waiting. A reload unmounts nothing, so it keeps the place.
  useEffect(() => () => void (location.pathname.startsWith('/quick/') || leaveLine()), []);

  return {
    /** What this tab is waiting for. */
    wish: place?.wish ?? null,
    /** `null` until the server has answered. */
    waiting,
    problem,
    async enter(wish: QuickWish, playerName: string) {
      setPlace(null);
      // A browser holds one seat at a table, so two of its tabs must not be matched.
      const other = readStored('ticket');
      writePlace(null);
      await giveBack(other);
      const first = await request<QuickStatus>('/quick', { ...wish, playerName });
      const next = { ticket: first.ticket, wish };
      writePlace(next);
      setFill(false);
      setWaiting('waiting' in first ? first : null);
      setPlace(next);
    },
    fill: () => setFill(true),
    leave() {
      setPlace(null);
      leaveLine();
    },
  };
}
