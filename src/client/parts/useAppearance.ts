import { useLayoutEffect } from 'react';
import { useReducedMotion } from '../../ui';
import { useTheme } from '../../ui/preferences';

/** Hands the chosen theme and motion to the style sheets. */
export function useAppearance(): void {
  const [theme] = useTheme();
  const motion = useReducedMotion() ? 'reduced' : 'full';
  useLayoutEffect(() => {
    Object.assign(document.documentElement.dataset, { theme, motion });
  }, [theme, motion]);
}
