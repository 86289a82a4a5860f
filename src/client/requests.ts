import { useEffect, useState } from 'react';
import type { Problem } from '../protocol';
import { toast } from '../ui';
import { poll, type Polling } from './polling';
import { isGone, problemOf, sayProblem } from './problems';

const RETRY_DELAY = 3000;

/** Runs one request at a time, and tells the player if it fails. */
export function useAction() {
  const [isBusy, setBusy] = useState(false);
  async function run(action: () => Promise<unknown>): Promise<void> {
    if (isBusy) return;
    setBusy(true);
    try {
      await action();
    } catch (error) {
      toast(sayProblem(problemOf(error)));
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

/**
 * Keeps trying until `load` succeeds, and then loads again every `refresh` ms, if given. It rests
 * while the browser is offline or the tab is hidden.
 */
export function useFetched<Value>(
  load: () => Promise<Value>,
  refresh?: number,
  { whileHidden }: Pick<Polling, 'whileHidden'> = {},
): Fetched<Value> {
  const [fetched, setFetched] = useState<Fetched<Value>>({});
  useEffect(() => {
    let isWanted = true;
    async function attempt() {
      const result: Fetched<Value> = await load().then(
        (value) => ({ value }),
        (error) => ({ problem: problemOf(error) }),
      );
      // What was last known stays in sight through a failure.
      if (isWanted) setFetched(({ value }) => ({ value, ...result }));
      const failed = result.problem !== undefined && !isGone(result.problem);
      return { failed, again: failed ? RETRY_DELAY : refresh };
    }
    const stop = poll({ attempt, whileHidden });
    return () => {
      isWanted = false;
      stop();
    };
  }, [load, refresh, whileHidden]);
  return fetched;
}
