// The home page's doors to `notices/`, which is loaded only where it has something to do.
import { lazy, Suspense } from 'react';
import { SWITCH } from '../../ui/preferences';
import { preference, useStored } from '../../ui/stored';

const LazyButton = lazy(() => import('../notices/NotifyButton'));
const LazyAlert = lazy(() => import('../notices/TurnAlert'));
const LazyKeeper = lazy(() => import('../notices/PushKeeper'));

export const wantsNotices = preference('notify', SWITCH, false);

/** How the last attempt to subscribe ended. With `unlisted`, it was the server that said no. */
const PUSH_STATES = ['pending', 'on', 'failed', 'unlisted'] as const;
export type PushState = (typeof PUSH_STATES)[number];
export const storedPush = preference('push', PUSH_STATES, 'pending');

/** Whether a notice will reach this browser once the page is closed. */
export const useWillBeTold = () => useStored(storedPush) === 'on';

export const NotifyButton = () => (
  <Suspense>
    <LazyButton />
  </Suspense>
);

export const TurnAlert = (props: { matchID: string; game: string }) => (
  <Suspense>{useStored(wantsNotices) && <LazyAlert {...props} />}</Suspense>
);

export function PushKeeper() {
  const [isWanted, push] = [useStored(wantsNotices), useStored(storedPush)];
  return <Suspense>{(isWanted || push !== 'pending') && <LazyKeeper />}</Suspense>;
}
