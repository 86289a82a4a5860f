import type { Attempt } from './attempts';
import { DAY } from './challenge';

/** Days in a row with a finished challenge. Today does not break a run until it is over. */
export function streaksOf(attempts: Attempt[], today: string) {
  const days = new Set(attempts.flatMap(({ date, score }) => (score ? Date.parse(date) : [])));
  const runTo = new Map<number, number>();
  for (const day of [...days].sort((a, b) => a - b))
    runTo.set(day, 1 + (runTo.get(day - DAY) ?? 0));
  const now = Date.parse(today);
  return {
    current: runTo.get(now) ?? runTo.get(now - DAY) ?? 0,
    longest: Math.max(0, ...runTo.values()),
  };
}
