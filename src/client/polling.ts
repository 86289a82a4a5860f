export interface Polling {
  /** Gives the milliseconds until the next attempt, or nothing if that was the last. */
  attempt(): Promise<{ failed: boolean; again?: number }>;
  /** For what may call a person back to a tab that they are not looking at. */
  whileHidden?: boolean;
}

/**
 * Makes one attempt at once, and the later ones only while somebody could see the answer. It gives
 * a function that stops it.
 */
export function poll({ attempt, whileHidden }: Polling): () => void {
  const stopped = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isPaused = false;

  async function run() {
    isPaused = false;
    const { failed, again } = await attempt();
    if (!again || stopped.signal.aborted) return;
    timer = setTimeout(() => {
      // A server on this very computer answers with no network, so only a failure is believed.
      isPaused = (document.hidden && !whileHidden) || (failed && !navigator.onLine);
      if (!isPaused) void run();
    }, again);
  }

  const resume = () => isPaused && void run();
  document.addEventListener('visibilitychange', resume, { signal: stopped.signal });
  addEventListener('online', resume, { signal: stopped.signal });
  void run();
  return () => {
    stopped.abort();
    clearTimeout(timer);
  };
}
