import { setImmediate } from 'node:timers/promises';

/**
 * Returns a function to await before costly work. One caller of each `queue` resumes in each turn
 * of the event loop, so that sockets are read in between.
 */
export function createYieldQueue(): (queue?: string | null) => Promise<void> {
  const lastOf = new Map<unknown, Promise<void>>();
  return (queue) => {
    const turn = (lastOf.get(queue) ?? Promise.resolve()).then(async () => {
      await setImmediate();
      if (lastOf.get(queue) === turn) lastOf.delete(queue);
    });
    lastOf.set(queue, turn);
    return turn;
  };
}
