// Keeps this browser's name, seats and statistics in line with its person's on the server.
import { LobbyClientError } from 'boardgame.io/client';
import { PERSON_LIMITS, type Me, type StatsAnswer } from '../../person-protocol';
import { LIMITS, type Problem, type SeatClaim } from '../../protocol';
import { request } from '../api';
import { rememberedName, rememberName } from '../stored-name';
import { addSeats, storedSeats } from '../stored-seats';
import {
  adopt,
  hasSomethingToKeep,
  renewCredentials,
  setPersonAside,
  storedShown,
  writeStatistics,
} from './own-storage';
import { storedPerson, storedUnsent, updatePerson } from './stored-person';

type Person = NonNullable<Me['person']>;

const NO_COOKIE: Problem = { code: 'noCookie', message: 'The browser keeps no cookie.' };

/** A browser that keeps no cookie would otherwise leave a new person behind at every try. */
let keepsCookie = true;
let lastTask: Promise<unknown> = Promise.resolve();

/** Tabs share the cookie and the storage, so they take turns. Plain HTTP has no Web Locks. */
export function exclusively<T>(task: () => Promise<T>): Promise<T> {
  const run = () => navigator.locks?.request('cordon person', task) ?? task();
  const result = lastTask.then(run, run);
  lastTask = result;
  return result;
}

const visit = () => request<Me>('/me/visit', {});

const markOf = ({ matchID, credentials }: SeatClaim) => `${matchID} ${credentials.slice(0, 4)}`;

async function syncSeats({ seats }: Person): Promise<void> {
  const [own, shown] = [storedSeats.read(), storedShown.read()];
  const known = [...shown, ...seats.map(markOf)];
  const claims = own
    .filter((seat) => !known.includes(markOf(seat)))
    .map(({ matchID, credentials }) => ({ matchID, credentials }));
  while (claims.length > 0) await request('/me/seats', { seats: claims.splice(0, LIMITS.page) });
  if (own.some((seat) => !shown.includes(markOf(seat)))) storedShown.write(own.map(markOf));
}

async function syncName(person: Person): Promise<void> {
  const own = rememberedName();
  const isRenamed = own !== '' && own !== storedPerson.read()?.name && own !== person.name;
  if (isRenamed) await request('/me', { name: own });
  else if (own !== person.name && person.name !== storedPerson.read()?.name) {
    rememberName(person.name);
  }
  updatePerson({ name: isRenamed ? own : person.name });
}

async function syncStatistics(person: Person): Promise<void> {
  let isBehind = person.statsRevision !== storedPerson.read()?.statsRevision;
  while (isBehind || storedUnsent.read().length > 0) {
    const changes = storedUnsent.read().slice(0, PERSON_LIMITS.changes);
    const answer = await request<StatsAnswer>('/me/stats', { changes });
    const unsent = storedUnsent.read().filter(({ id }) => !changes.some((it) => it.id === id));
    storedUnsent.write(unsent);
    // Otherwise the answer lacks a game that this browser has counted.
    if (unsent.length === 0) writeStatistics(answer);
    updatePerson({ statsRevision: answer.revision });
    isBehind = false;
  }
}

/** Makes the storage that of `person`, whom the cookie names. */
function follow(person: Person): void {
  const last = storedPerson.read();
  // After a merge in another browser, the same key opens another person.
  if (last && last.id !== person.id && last.keyID !== person.keyID) setPersonAside(last.id);
  if (!storedPerson.read()) adopt(person);
  else if (last?.keyID !== person.keyID) renewCredentials(person.seats);
  updatePerson({ id: person.id, keyID: person.keyID, isShutOut: undefined });
  if (last?.id !== person.id) updatePerson({ statsRevision: -1 });
  addSeats(person.seats);
}

/** Needs its turn: see `exclusively`. A mere visitor gets no person unless `isWanted`. */
export async function syncNow(isWanted = false): Promise<Me> {
  let me = await visit();
  if (!me.person) {
    // What a browser was shut out of must not come back to the server by itself.
    const isShutOut = storedPerson.read() !== null;
    if (!isWanted && (isShutOut || !keepsCookie || !hasSomethingToKeep())) {
      updatePerson({ isShutOut });
      return me;
    }
    storedPerson.write(null);
    await request('/me', {});
    me = await visit();
    keepsCookie = me.person !== null;
    if (!me.person) throw new LobbyClientError('No cookie', NO_COOKIE);
  }
  follow(me.person);
  await syncSeats(me.person);
  await syncName(me.person);
  await syncStatistics(me.person);
  return me;
}

export const syncPerson = () => exclusively(() => syncNow());

/** As `syncPerson`, and makes a person if the browser has none. */
export const ensurePerson = () => exclusively(() => syncNow(true));
