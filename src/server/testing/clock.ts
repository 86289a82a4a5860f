import { SocketWithoutUpgrade } from 'engine.io-client';

/** Stops `Date.now()` for the rest of the test, and gives a way to move it on. */
export function stopClock() {
  let now = Date.now();
  jest.spyOn(Date, 'now').mockImplementation(() => now);
  // A socket would take a leap for a missed heartbeat, and hang up.
  jest.spyOn(SocketWithoutUpgrade.prototype, '_hasPingExpired').mockReturnValue(false);
  return (milliseconds) => (now += milliseconds);
}
