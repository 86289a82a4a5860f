import { useEffect, useState } from 'react';
import type { Problem } from '../protocol';
import { toast } from '../ui';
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

/** Keeps trying until `load` succeeds, and then loads again every `refresh` ms, if given. */
export function useFetched<Value>(load: () => Promise<Value>, refresh?: number): Fetched<Value> {
  const [fetched, setFetched] = useState<Fetched<Value>>({});
  useEffect(() => {
    let isWanted = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    async function attempt() {
      const result: Fetched<Value> = await load().then(
        (value) => ({ value }),
        (error) => ({ problem: problemOf(error) }),
      );
      if (!isWanted) return;
      // What was last known stays in sight through a failure.
      setFetched(({ value }) => ({ value, ...result }));
      const delay = result.problem && !isGone(result.problem) ? RETRY_DELAY : refresh;
      if (delay) timer = setTimeout(attempt, delay);
    }
    void attempt();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [load, refresh]);
  return fetched;
}
