/** Stops `Date.now()` for the rest of the test, and returns a way to move it on. */
export function stopClock() {
  let now = Date.now();
  jest.spyOn(Date, 'now').mockImplementation(() => now);
  return (milliseconds) => (now += milliseconds);
}
