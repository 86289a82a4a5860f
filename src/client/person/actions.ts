// What a person can do about their keys. Each action ends with the browser in line with the server.
import type { PersonSummary } from '../../person-protocol';
import { request } from '../api';
import { forgetPerson } from './own-storage';
import { storedPerson, updatePerson } from './stored-person';
import { exclusively, syncNow } from './sync';

/** Syncs before `change` too, so that the server has all that the browser might then let go of. */
const betweenSyncs = (change: () => Promise<unknown>) =>
  exclusively(async () => {
    await syncNow();
    await change();
    await syncNow();
  });

export const lookUp = (code: string) => request<PersonSummary>('/me/lookup', { code });

export const fetchCode = () =>
  exclusively(async () => {
    await syncNow(true);
    return (await request<{ code: string }>('/me/code', {})).code;
  });

export async function enter(code: string, owner: PersonSummary, merge = false): Promise<void> {
  await betweenSyncs(async () => {
    const last = storedPerson.read();
    // What is left in a browser that was shut out becomes a person, so that none of it is lost.
    if (last?.isShutOut && last.id !== owner.id) await syncNow(true);
    await request('/me/enter', { code, merge });
    if (merge) updatePerson({ id: owner.id, statsRevision: -1 });
  });
  updatePerson({ knowsLink: true });
}

export const switchTo = (id: string) =>
  betweenSyncs(async () => {
    if (storedPerson.read()?.isShutOut) await syncNow(true);
    await request('/me/switch', { id });
  });

export const revoke = () =>
  betweenSyncs(async () => {
    await request('/me/new-key', {});
    // This browser's seats get their new credentials before the old ones stop working.
    await syncNow();
    await request('/me/revoke', {});
  });

export const signOut = () => betweenSyncs(() => request('/me/sign-out', {}).then(forgetPerson));

export const deletePerson = () => betweenSyncs(() => request('/me/delete', {}).then(forgetPerson));
