import { rememberedName } from '../stored-name';
import { storedSeats } from '../stored-seats';
import { hasSomethingToKeep } from './own-storage';
import { settleSeatRequests } from './seat-requests';
import { storedPerson, storedUnsent } from './stored-person';
import { syncPerson } from './sync';

const EVERY = 60_000;

/** Changes whenever the browser has something new for the server. */
const newsOf = () =>
  JSON.stringify([
    rememberedName(),
    storedSeats.read().map(({ credentials, matchID }) => matchID + credentials),
    storedUnsent.read().at(-1)?.id,
    hasSomethingToKeep(),
  ]);

let isWaiting = false;

/** Requests that come together share one sync. A failure is made up for by the next. */
function syncSoon(): void {
  if (isWaiting || document.hidden) return;
  isWaiting = true;
  setTimeout(() => {
    isWaiting = false;
    settleSeatRequests().catch(() => {});
    syncPerson().catch(() => {});
  });
}

let isWatching = false;

/** Syncs now, and from now on whenever there may be something new on either side. */
export function keepInSync(): void {
  syncSoon();
  if (isWatching) return;
  isWatching = true;
  let news = newsOf();
  addEventListener('storage', () => {
    const last = news;
    news = newsOf();
    if (news !== last) syncSoon();
  });
  addEventListener('online', syncSoon);
  document.addEventListener('visibilitychange', syncSoon);
  setInterval(() => storedPerson.read() && syncSoon(), EVERY);
}
