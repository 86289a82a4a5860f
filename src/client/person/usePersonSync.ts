import { useEffect } from 'react';
import type { Me } from '../../person-protocol';
import { request } from '../api';
import { storedSeats } from '../stored-seats';
import { storedPerson, storedRequests } from './stored-person';

/** Only the server can read the cookie of a browser whose storage was cleared. */
const isVisitor = async () =>
  !storedPerson.read() &&
  storedSeats.read().length + storedRequests.read().length === 0 &&
  !(await request<Me>('/me/visit', {})).person;

/** The home page loads none of the syncing for a mere visitor. */
async function syncOn(page: string): Promise<void> {
  if (page === '/' && (await isVisitor())) return;
  (await import('./background-sync')).keepInSync();
}

/** Syncs the browser with its person on each page, and in the background from then on. */
export function usePersonSync(page: string): void {
  useEffect(() => void syncOn(page).catch(() => {}), [page]);
}
