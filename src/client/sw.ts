/// <reference lib="webworker" />
// The service worker: it keeps the site for offline play, and shows notices. `local/pwa.ts` registers it.
import { clientsClaim } from 'workbox-core';
import {
  cleanupOutdatedCaches,
  createHandlerBoundToURL,
  precacheAndRoute,
} from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import type { PushInfo, PushMessage } from '../notice-protocol';
import { firstSpoken } from './languages';
import { SERVER_PATHS } from './server-paths.js';

declare const self: ServiceWorkerGlobalScope;

precacheAndRoute(self.__WB_MANIFEST);
cleanupOutdatedCaches();
registerRoute(
  new NavigationRoute(createHandlerBoundToURL('index.html'), { denylist: [SERVER_PATHS] }),
);
// So that the tab of a first visit can go offline without a reload.
clientsClaim();

self.addEventListener('message', ({ data }) => {
  if (data?.type === 'SKIP_WAITING') void self.skipWaiting();
});

// Safari ends a subscription whose pushes show nothing, so the server leaves out needless ones.
self.addEventListener('push', (event) => {
  const { title, body, language, path }: PushMessage = event.data!.json();
  // A table's notice replaces its last one, and rings again.
  const options = { body, lang: language, icon: '/icons/icon-192.png', tag: path, renotify: true };
  event.waitUntil(self.registration.showNotification(title, { ...options, data: path }));
});

async function show(path: string): Promise<void> {
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const tab = tabs.find(({ url }) => new URL(url).pathname === path);
  await (tab ? tab.focus() : self.clients.openWindow(path));
}

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(show(event.notification.data));
});

async function renew({ oldSubscription, newSubscription }: PushSubscriptionChangeEvent) {
  const { key }: PushInfo = await (await fetch('/api/push')).json();
  const options = { userVisibleOnly: true, applicationServerKey: key };
  const subscription = newSubscription ?? (await self.registration.pushManager.subscribe(options));
  // The server keeps the language of the subscription that is replaced, if it is told which.
  const rest = { replaces: oldSubscription?.endpoint, language: firstSpoken(navigator.languages) };
  await fetch('/api/push/subscribe', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ ...subscription.toJSON(), ...rest }),
  });
}

self.addEventListener('pushsubscriptionchange', (event) => event.waitUntil(renew(event)));
