// Installing and updating the app. The home page loads this, since `beforeinstallprompt` is early.
import { useSyncExternalStore } from 'react';

/** Chromium's `beforeinstallprompt`, which no standard describes. */
interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

/** The actions that the browser offers now. */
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
async function registerServiceWorker(): Promise<void> {
  const { Workbox } = await import('workbox-window');
  const worker = new Workbox('/sw.js');
  async function update() {
    // Another tab may have had the new version take over already.
    if (!(await navigator.serviceWorker.getRegistration())?.waiting) return location.reload();
    worker.addEventListener('controlling', () => location.reload());
    worker.messageSkipWaiting();
  }
  worker.addEventListener('waiting', () => offer({ update }));

  // Workbox's `isUpdate` stays false for as long as the tab of a first visit is open.
  let isControlled = navigator.serviceWorker.controller !== null;
  worker.addEventListener('controlling', () => {
    // Another tab has updated. This tab may be in mid-game, so it only offers the update.
    if (isControlled) offer({ update });
    isControlled = true;
  });
  await worker.register();
}

export function setUpPwa(): void {
  addEventListener('beforeinstallprompt', (event) => {
    // Otherwise the browser might show its own banner over a board.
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
    setTimeout(() => registerServiceWorker().catch(console.warn), PRECACHE_DELAY);
  }
}
