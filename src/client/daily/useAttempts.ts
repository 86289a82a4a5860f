import { use, useMemo } from 'react';
import { useStored } from '../../ui/stored';
import { useServerTime } from '../time';
import { storedAttempts } from './attempts';
import { dateAt } from './challenge';
import { checkClock } from './clock';
import { streaksOf } from './streak';

/** This browser's daily challenges, as they stand at this moment. It suspends at first. */
export function useAttempts() {
  use(checkClock());
  const attempts = useStored(storedAttempts);
  const now = useServerTime();
  const today = dateAt(now);
  const streaks = useMemo(() => streaksOf(attempts, today), [attempts, today]);
  return { attempts, streaks, today, now };
}
