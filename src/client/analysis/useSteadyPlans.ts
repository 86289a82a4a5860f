import { useEffect, useRef, useState } from 'react';
import type { Plan } from '../../../bots/analysis/types';
import type { PlayView } from '../../games/core';
import { useOnChange } from '../../ui';

/** About how long a finger takes to land, or to stop, in milliseconds. */
const REACTION_TIME = 400;

const keyOf = (plans: Plan[]) => JSON.stringify(plans.map(({ moves }) => moves));

/**
 * Keeps a press from playing a plan that its maker never saw. The rows wait while a pointer moves
 * over them, and a press just after they have changed does not count.
 */
export function useSteadyPlans(view: PlayView, latest: Plan[]) {
  const [plans, show] = useState(latest);
  useOnChange(view, () => show(latest));
  const touchedAt = useRef(-Infinity);
  const changedAt = useRef(-Infinity);

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    const isRearranged = plans.length > 0 && keyOf(latest) !== keyOf(plans);
    function catchUp() {
      if (isRearranged && performance.now() - touchedAt.current < 2 * REACTION_TIME) {
        timer = setTimeout(catchUp, REACTION_TIME);
        return;
      }
      if (isRearranged) changedAt.current = performance.now();
      show(latest);
    }
    catchUp();
    return () => clearTimeout(timer);
  }, [latest, plans]);

  return {
    plans,
    touch: () => void (touchedAt.current = performance.now()),
    isSettled: () => performance.now() - changedAt.current > REACTION_TIME,
  };
}

export type SteadyPlans = ReturnType<typeof useSteadyPlans>;
