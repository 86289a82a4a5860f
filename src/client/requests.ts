import { useEffect, useState } from 'react';
import type { Problem } from '../protocol';
import { toastFailure } from '../ui';
import { poll, type Polling } from './polling';
import { isGone, problemOf, sayProblem } from './problems';
import { hearPushes } from './pushes';

const RETRY_DELAY = 3000;

/** Runs one request at a time, and tells the player if it fails. */
export function useAction() {
  const [isBusy, setBusy] = useState(false);
  async function run(action: () => Promise<unknown>): Promise<void> {
    if (isBusy) return;
    setBusy(true);
    try {
      await action();
      toastFailure(null);
    } catch (error) {
      toastFailure(sayProblem(problemOf(error)));
    } finally {
      setBusy(false);
    }
  }
  return { run, isBusy };
}

export interface Fetched<Value> {
  value?: Value;
  problem?: Problem;
}

interface FetchOptions extends Pick<Polling, 'whileHidden'> {
  /** Where the server pushes later values. `refresh` then counts from the end of that line. */
  pushedAt?: string;
}

/**
 * Keeps trying until `load` succeeds, and then loads again every `refresh` ms, if given. It rests
 * while the browser is offline or the tab is hidden.
 */
export function useFetched<Value>(
  load: () => Promise<Value>,
  refresh?: number,
  { whileHidden, pushedAt }: FetchOptions = {},
): Fetched<Value> {
  const [fetched, setFetched] = useState<Fetched<Value>>({});
  useEffect(() => {
    const unwanted = new AbortController();
    async function attempt() {
      const result: Fetched<Value> = await load().then(
        (value) => ({ value }),
        (error) => ({ problem: problemOf(error) }),
      );
      // What was last known stays in sight through a failure.
      if (!unwanted.signal.aborted) setFetched(({ value }) => ({ value, ...result }));
      if (pushedAt && !result.problem) {
        await hearPushes<Value>(pushedAt, (value) => setFetched({ value }), unwanted.signal);
      }
      const failed = result.problem !== undefined && !isGone(result.problem);
      return { failed, again: failed ? RETRY_DELAY : refresh };
    }
    const stop = poll({ attempt, whileHidden });
    return () => {
      unwanted.abort();
      stop();
    };
  }, [load, refresh, whileHidden, pushedAt]);
  return fetched;
}
