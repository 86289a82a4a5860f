import { useEffect } from 'react';

/** Keeps the display on, where the browser lets it: over HTTPS and at `localhost`. */
export function useWakeLock(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted) return;
    let lock: Promise<WakeLockSentinel | void> | undefined;
    // The browser lets go whenever the tab is hidden, and refuses when the battery is low.
    function take() {
      if (!document.hidden) lock = navigator.wakeLock?.request().catch(() => {});
    }
    take();
    document.addEventListener('visibilitychange', take);
    return () => {
      document.removeEventListener('visibilitychange', take);
      void lock?.then((held) => held?.release());
    };
  }, [isWanted]);
}
