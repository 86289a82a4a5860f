import { useEffect, useSyncExternalStore } from 'react';
import { onEveryTap } from '../../ui/taps';

let isRefused = false;
const listeners = new Set<() => void>();

function setRefused(value: boolean): void {
  isRefused = value;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Whether the page wants the display kept on, and the browser has said no. */
export const useIsWakeLockRefused = () => useSyncExternalStore(subscribe, () => isRefused);

/** Holds a lock until the returned function is called. */
function stayAwake(wakeLock: WakeLock): () => void {
  let lock: WakeLockSentinel | undefined;
  let isWanted = true;
  async function take() {
    if (document.hidden || (lock && !lock.released)) return;
    const granted = await wakeLock.request().catch(() => undefined);
    // One tap can ask twice before the first answer comes.
    if (!isWanted || (lock && !lock.released)) return granted?.release();
    lock = granted;
    setRefused(!granted);
  }
  void take();
  // The browser releases the lock when the tab is hidden. WebKit refuses until just after a tap.
  document.addEventListener('visibilitychange', take);
  const stopListening = onEveryTap(take);
  return () => {
    isWanted = false;
    document.removeEventListener('visibilitychange', take);
    stopListening();
    setRefused(false);
    void lock?.release();
  };
}

/** Keeps the display on, where the browser lets it: over HTTPS and at `localhost`. */
export function useWakeLock(isWanted: boolean): void {
  useEffect(() => {
    const { wakeLock } = navigator;
    return isWanted && wakeLock ? stayAwake(wakeLock) : undefined;
  }, [isWanted]);
}
