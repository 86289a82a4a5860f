import { noteServerTime } from '../time';

/** A server that does not answer must not keep the player from a game that needs none. */
const LONGEST_WAIT = 3000;

/** Any answer will do, since only its `Date` header counts. */
function askServer(): Promise<void> {
  return fetch('/healthz', { method: 'HEAD', cache: 'no-store' }).then(noteServerTime, () =>
    addEventListener('online', askServer, { once: true }),
  );
}

let checked: Promise<unknown> | undefined;

/** Settles once the server's time is known, or cannot be had: the day's deal goes by its date. */
export const checkClock = () =>
  (checked ??= Promise.race([askServer(), new Promise((done) => setTimeout(done, LONGEST_WAIT))]));
