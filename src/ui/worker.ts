import { wrap, type Remote } from 'comlink';

function connect<Api>(worker: Worker) {
  // Comlink would wait for ever on a worker whose script did not load.
  const broken = new Promise<never>((_, reject) => worker.addEventListener('error', reject));
  return { worker, remote: wrap<Api>(worker), broken };
}

/** Calls what a worker exposes with comlink. The worker starts at the first call. */
export function workerClient<Api>(createWorker: () => Worker) {
  let connection: ReturnType<typeof connect<Api>> | undefined;
  return {
    async call<Result>(ask: (remote: Remote<Api>) => Promise<Result>): Promise<Result> {
      const { remote, broken } = (connection ??= connect<Api>(createWorker()));
      try {
        return await Promise.race([ask(remote), broken]);
      } catch (error) {
        // A worker never retries an import that failed, so the next call gets a new one. The old
        // one is left to finish its other calls.
        connection = undefined;
        throw error;
      }
    },
    /** Calls that are under way are never answered. */
    terminate(): void {
      connection?.worker.terminate();
      connection = undefined;
    },
  };
}
