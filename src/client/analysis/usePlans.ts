import { proxy } from 'comlink';
import { useEffect, useState } from 'react';
import type { Plan, Round } from '../../../bots/analysis/types';
import type { PlayView } from '../../games/core';
import { createBotWorker } from '../../ui/team/bot-worker';

export interface Plans {
  /** Best first. */
  plans: Plan[];
  status: 'thinking' | 'ready' | 'failed';
}

/** Someone who steps through a line does not start a search at every position. */
const MILLISECONDS_TO_SETTLE = 150;
const NONE_YET: Plans = { plans: [], status: 'thinking' };

/** Going back to a position shows its plans at once. */
const finished = new WeakMap<PlayView, Plans>();

/** Has a worker search `view`, and returns what it has found so far. `null` asks nothing. */
export function usePlans(game: string, view: PlayView | null): Plans {
  const [worker] = useState(createBotWorker);
  const [latest, setLatest] = useState<Plans & { view: PlayView }>();
  useEffect(() => worker.terminate, [worker]);

  useEffect(() => {
    if (!view || finished.has(view)) return;
    let isSearching = false;
    let isWanted = true;
    const onRound = proxy(({ plans, isLast }: Round) => {
      if (isLast) finished.set(view, { plans, status: 'ready' });
      if (isWanted) setLatest({ view, plans, status: isLast ? 'ready' : 'thinking' });
    });
    const timer = setTimeout(async () => {
      isSearching = true;
      try {
        await worker.call((bots) => bots.analyze(game, view, onRound));
      } catch (error) {
        console.error(error);
        if (isWanted) setLatest({ view, plans: [], status: 'failed' });
      }
      isSearching = false;
    }, MILLISECONDS_TO_SETTLE);
    return () => {
      isWanted = false;
      clearTimeout(timer);
      // A search cannot be called off but by ending its thread.
      if (isSearching) worker.terminate();
    };
  }, [worker, game, view]);

  if (!view) return NONE_YET;
  return finished.get(view) ?? (latest?.view === view ? latest : NONE_YET);
}
