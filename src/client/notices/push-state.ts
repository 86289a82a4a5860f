import { useSyncExternalStore } from 'react';
import { useStored } from '../../ui/stored';
import { storedPush, wantsNotices } from '../parts/turnAlerts';
import { needsPush, obstacleOn, readPermission, thisDevice } from './device';

/** A permission is changed outside the page, which then gets the focus back. */
function subscribe(onChange: () => void) {
  const listening = new AbortController();
  for (const event of ['focus', 'visibilitychange', 'storage']) {
    addEventListener(event, onChange, { signal: listening.signal });
  }
  return () => listening.abort();
}

export function useNoticeState() {
  const permission = useSyncExternalStore(subscribe, readPermission);
  const isWanted = useStored(wantsNotices) && permission === 'granted';
  const push = useStored(storedPush);
  const device = { ...thisDevice(), permission };
  const obstacle = obstacleOn(device);
  const fromTab = isWanted && push !== 'on' && !needsPush(device);
  return { isWanted, obstacle, push, fromTab, isOn: fromTab || (isWanted && push === 'on') };
}

/** The keys of the sentences that say what this device will do. */
export function statusKeys({
  isWanted,
  obstacle,
  push,
  fromTab,
}: ReturnType<typeof useNoticeState>) {
  if (obstacle) return [`obstacle.${obstacle}`];
  if (!isWanted) return ['off'];
  if (push === 'on') return ['push.on'];
  return [`push.${push}`, fromTab ? 'tabOnly' : 'nothing'];
}
