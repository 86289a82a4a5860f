import { useEffect, useRef, useState } from 'react';
import { workerClient } from '../../../ui/worker';
import type { View } from '../rules';
import type { Odds, oddsOf } from './logic/odds';

const worker = workerClient<typeof oddsOf>(
  () => new Worker(new URL('./odds-worker.ts', import.meta.url), { type: 'module' }),
);

/** The odds for a view, computed in a worker: a turn that may hold two epidemics is slow. */
export function useOddsOf(view: View | null): Odds | null {
  const [answer, setAnswer] = useState<{ view: View; odds: Odds } | null>(null);
  const inFlight = useRef(false);

  // One call at a time, so that positions that have passed meanwhile are skipped.
  useEffect(() => {
    if (!view || view === answer?.view || inFlight.current) return;
    inFlight.current = true;
    void worker
      .call((remote) => remote(view))
      .then((odds) => {
        inFlight.current = false;
        setAnswer({ view, odds });
      });
  }, [view, answer]);

  // After an action the old figures stay until the new ones come, so that nothing flickers.
  const isRecent =
    view && answer?.view.turn === view.turn && answer.view.progress === view.progress;
  return isRecent ? answer.odds : null;
}
