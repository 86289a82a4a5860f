import { wrap, type Remote } from 'comlink';
import { useEffect, useRef, useState } from 'react';
import type { View } from '../rules';
import type { Odds, oddsOf } from './logic/odds';

let worker: Remote<typeof oddsOf> | undefined;

const startWorker = () =>
  wrap<typeof oddsOf>(new Worker(new URL('./odds-worker.ts', import.meta.url), { type: 'module' }));

/** A turn that may hold two epidemics takes a while to weigh, so a thread of its own does it. */
export function useOddsOf(view: View | null): Odds | null {
  const [answer, setAnswer] = useState<{ view: View; odds: Odds } | null>(null);
  const inFlight = useRef(false);

  // One question at a time, so that positions that have passed meanwhile are skipped.
  useEffect(() => {
    if (!view || view === answer?.view || inFlight.current) return;
    inFlight.current = true;
    worker ??= startWorker();
    void worker(view).then((odds) => {
      inFlight.current = false;
      setAnswer({ view, odds });
    });
  }, [view, answer]);

  // After an action the old figures stay until the new ones come, so that nothing flickers.
  const isRecent =
    view && answer?.view.turn === view.turn && answer.view.progress === view.progress;
  return isRecent ? answer.odds : null;
}
