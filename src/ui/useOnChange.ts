import { useState } from 'react';

/**
 * Calls `adjust` in the render in which `value` changes, so that no frame shows stale state, as it
 * would with an effect. `adjust` may only set the calling component's own state.
 */
export function useOnChange(value: unknown, adjust: () => void): void {
  const [previous, setPrevious] = useState(value);
  if (value === previous) return;
  setPrevious(value);
  adjust();
}
