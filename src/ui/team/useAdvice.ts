import { useEffect, useEffectEvent, useState } from 'react';
import { tasksOf, type Seat, type Talk } from '../../games/core';
import { isStanding } from '../../games/core/talk';
import type { SeatInfo } from '../board';
import { useOnChange } from '../useOnChange';

export const peopleAt = (seats: SeatInfo[]): Seat[] =>
  seats.flatMap(({ kind }, seat) => (kind === 'bot' ? [] : seat));

/** Changes whenever the tasks that advice keeps to do. */
export const tasksKey = (talk: Talk): string => JSON.stringify(tasksOf(talk).filter(isStanding));

interface Advice<Found> {
  status: 'closed' | 'thinking' | 'ready' | 'failed';
  found?: Found;
}

/** Calls `find` for each new `question`, and keeps only the latest answer. `null` asks nothing. */
export function useAdvice<Found>(
  question: string | null,
  find: () => Promise<Found>,
): Advice<Found> {
  const [answer, setAnswer] = useState<Advice<Found> | null>(null);
  useOnChange(question, () => setAnswer(null));

  const ask = useEffectEvent(async (): Promise<Advice<Found>> => {
    try {
      return { status: 'ready', found: await find() };
    } catch (error) {
      console.error(error);
      return { status: 'failed' };
    }
  });
  useEffect(() => {
    if (question === null) return;
    let isWanted = true;
    void ask().then((advice) => isWanted && setAnswer(advice));
    return () => void (isWanted = false);
  }, [question]);

  return question === null ? { status: 'closed' } : (answer ?? { status: 'thinking' });
}
