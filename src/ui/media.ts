import { useCallback, useSyncExternalStore } from 'react';
import { useMotion } from './preferences';

function useMediaQuery(query: string): boolean {
  const subscribe = useCallback(
    (onChange: () => void) => {
      const media = matchMedia(query);
      media.addEventListener('change', onChange);
      return () => media.removeEventListener('change', onChange);
    },
    [query],
  );
  return useSyncExternalStore(subscribe, () => matchMedia(query).matches);
}

/** Whether `BoardLayout` has no room for its side column. */
export const useCompact = () => useMediaQuery('(width < 900px), (height < 480px)');

export function useReducedMotion(): boolean {
  const [motion] = useMotion();
  return useMediaQuery('(prefers-reduced-motion: reduce)') || motion === 'reduced';
}
