import { useSyncExternalStore } from 'react';

function subscribe(listener: () => void) {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

/** False while the tab is hidden, or the phone locked. */
export const useVisible = () => useSyncExternalStore(subscribe, () => !document.hidden);
