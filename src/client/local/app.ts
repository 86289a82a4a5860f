// Cordon as an installed app. The home page loads this, since the browser makes its offer early.
import { useSyncExternalStore } from 'react';

/** Chromium's `beforeinstallprompt`, which no standard describes. */
interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

/** What the player could do now. */
export interface AppOffers {
  install?: () => void;
  update?: () => void;
}

/** Long enough for the first page to have fetched what it needs. */
const PRECACHE_DELAY = 1500;

let offers: AppOffers = {};
const listeners = new Set<() => void>();

function offer(change: AppOffers): void {
  offers = { ...offers, ...change };
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useAppOffers = () => useSyncExternalStore(subscribe, () => offers);

/** A new version waits until every tab is closed, or until it is asked for. */
async function keepOffline(): Promise<void> {
  const { Workbox } = await import('workbox-window');
  const worker = new Workbox('/sw.js');
  function update() {
    worker.addEventListener('controlling', () => location.reload());
    worker.messageSkipWaiting();
  }
  worker.addEventListener('waiting', () => offer({ update }));
  // Another tab has asked for it. This one may be in mid-game, so it too waits to be asked.
  worker.addEventListener('controlling', ({ isUpdate }) => {
    if (isUpdate) offer({ update: () => location.reload() });
  });
  await worker.register();
}

export function actAsApp(): void {
  addEventListener('beforeinstallprompt', (event) => {
    // Or the browser might show its own banner over a board.
    event.preventDefault();
    function install() {
      offer({ install: undefined });
      void (event as InstallOffer).prompt();
    }
    offer({ install });
  });
  addEventListener('appinstalled', () => offer({ install: undefined }));
  // Browsers give a service worker only to HTTPS and to localhost.
  if (import.meta.env.PROD && 'serviceWorker' in navigator) {
    setTimeout(() => keepOffline().catch(console.warn), PRECACHE_DELAY);
  }
}
