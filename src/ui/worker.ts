import { wrap, type Remote } from 'comlink';

function connect<Api>(worker: Worker) {
  // Comlink would wait for ever on a worker whose script did not load.
  const broken = new Promise<never>((_, reject) => worker.addEventListener('error', reject));
  return { worker, remote: wrap<Api>(worker), broken, calls: 0 };
}

/** Calls what a worker exposes with comlink. The worker starts at the first call. */
export function workerClient<Api>(createWorker: () => Worker) {
  let connection: ReturnType<typeof connect<Api>> | undefined;
  return {
    async call<Result>(ask: (remote: Remote<Api>) => Promise<Result>): Promise<Result> {
      const used = (connection ??= connect<Api>(createWorker()));
      used.calls += 1;
      try {
        return await Promise.race([ask(used.remote), used.broken]);
      } catch (error) {
        // A worker never retries an import that failed, so the next call gets a new one.
        if (connection === used) connection = undefined;
        throw error;
      } finally {
        used.calls -= 1;
        if (connection !== used && used.calls === 0) used.worker.terminate();
      }
    },
    /** Calls that are under way are never answered. */
    terminate(): void {
      connection?.worker.terminate();
      connection = undefined;
    },
  };
}
