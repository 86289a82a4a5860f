/** Resolves after `milliseconds`, or as soon as `signal` is aborted. */
export const sleep = (milliseconds: number, signal?: AbortSignal) =>
  new Promise<void>((resolve) => {
    const timer = setTimeout(wake, milliseconds);
    function wake() {
      clearTimeout(timer);
      signal?.removeEventListener('abort', wake);
      resolve();
    }
    if (signal?.aborted) wake();
    else signal?.addEventListener('abort', wake);
  });
