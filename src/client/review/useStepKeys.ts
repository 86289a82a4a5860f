import { useEffect, useEffectEvent } from 'react';
import { stepForKey, type Step } from './steps';

/** Steps by the arrow keys, unless a dialog or the board takes them. */
export function useStepKeys(step: (name: Step) => void): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const name = stepForKey(event);
    const isTaken = (event.target as Element).closest('input, select, [role="dialog"]');
    if (!name || isTaken || event.defaultPrevented) return;
    event.preventDefault();
    step(name);
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}
