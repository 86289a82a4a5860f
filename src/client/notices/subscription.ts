// Keeps this browser's push subscription, and the server's copy of it, in line with the switch.
import i18next from 'i18next';
import type { PushInfo, TestResult } from '../../notice-protocol';
import { request } from '../api';
import { storedPush, wantsNotices, type PushState } from '../parts/turnAlerts';
import { problemOf, UNREACHABLE } from '../problems';
import { readPermission } from './device';

const hasPush = () =>
  import.meta.env.PROD && 'serviceWorker' in navigator && 'PushManager' in window;

async function current(): Promise<PushSubscription | null | undefined> {
  const registration = hasPush() ? await navigator.serviceWorker.getRegistration() : undefined;
  return registration?.pushManager.getSubscription();
}

/** A subscription works only with the key that it was made for, and a new database has another. */
function isFor(key: string, { options }: PushSubscription): boolean {
  const bytes = String.fromCharCode(...new Uint8Array(options.applicationServerKey!));
  return bytes === atob(key.replaceAll('-', '+').replaceAll('_', '/'));
}

async function register(key: string, isLastTry = false): Promise<PushState> {
  const { pushManager } = await navigator.serviceWorker.ready;
  const old = await pushManager.getSubscription();
  if (old && !isFor(key, old)) await old.unsubscribe();
  const made = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  try {
    await request('/push/subscribe', { ...made.toJSON(), language: i18next.language });
    return 'on';
  } catch (error) {
    const problem = problemOf(error);
    if (problem.code === 'hostNotListed') return 'unlisted';
    // Whoever had this browser before must not go on ringing it.
    if (problem.code === 'noPerson') await made.unsubscribe();
    if (problem.code !== 'subscriptionGone' || isLastTry) return afterFailure(error);
    await made.unsubscribe();
    return register(key, true);
  }
}

/** A server that cannot answer now still has the subscription that it had. */
function afterFailure(error: unknown): PushState {
  const isPassing = [UNREACHABLE.code, 'serverError', 'tooFast'].includes(problemOf(error).code);
  return isPassing && storedPush.read() === 'on' ? 'on' : 'failed';
}

async function subscribe(): Promise<PushState> {
  if (!hasPush()) return 'failed';
  return request<PushInfo>('/push').then(
    ({ key }) => (key ? register(key).catch(() => 'failed') : 'unlisted'),
    afterFailure,
  );
}

async function unsubscribe(): Promise<void> {
  const subscription = await current();
  if (!subscription) return;
  await subscription.unsubscribe();
  // If this fails, the push service tells the server at its next notice.
  await request('/push/unsubscribe', { endpoint: subscription.endpoint }).catch(() => {});
}

async function sync(): Promise<void> {
  if (wantsNotices.read() && readPermission() === 'granted') {
    return storedPush.write(await subscribe());
  }
  storedPush.write('pending');
  await unsubscribe();
}

let syncing = Promise.resolve();

/** One at a time, so that the last press of the switch counts. */
export const syncPush = () => (syncing = syncing.then(sync).catch(console.warn));

export async function sendTestPush(): Promise<TestResult> {
  await syncPush();
  const subscription = await current();
  if (!subscription) return { result: 'gone' };
  return request('/push/test', { endpoint: subscription.endpoint });
}
