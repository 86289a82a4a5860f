import { setImmediate } from 'node:timers/promises';

/** Lets one waiter through in each turn of the event loop, so that sockets are read in between. */
export function createTurnstile(): () => Promise<void> {
  let last = Promise.resolve();
  return () => (last = last.then(() => setImmediate()));
}
