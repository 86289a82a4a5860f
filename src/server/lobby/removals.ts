// With no accounts, a removed player is known again by their name, address or old credentials.
import { createHash } from 'node:crypto';
import { LIMITS } from '../../protocol';
import { holds } from '../matches/credentials';
import { peopleOf, type MatchData, type Person, type Player } from '../matches/match-data';
import { refused } from '../refused';
import { vacate } from './seats';

/** What a match keeps of a sender's address. The hash differs at every table. */
export const addressHash = (matchID: string, sender: string | null): string | undefined =>
  sender === null
    ? undefined
    : createHash('sha256').update(`${matchID} ${sender}`).digest('base64url').slice(0, 12);

const folded = (name = '') => name.normalize('NFKC').toLowerCase();

/** Empties a seat, and keeps its person from taking another. */
export function remove(data: MatchData, { id, name, credentials, address }: Player): void {
  vacate(data, id);
  if (!credentials) return;
  // Friends behind one router share an address, so it then tells nobody apart.
  const isShared = peopleOf(data).some((other) => other.address === address);
  const removed = { name, credentials, address: isShared ? undefined : address };
  data.removed = [...(data.removed ?? []), removed].slice(-LIMITS.removals);
}

export function readmit(data: MatchData, name: string): void {
  data.removed = data.removed?.filter((person) => folded(person.name) !== folded(name));
}

export const removedAs = (data: MatchData, credentials: string): string | undefined =>
  data.removed?.find((person) => holds(person, credentials))?.name;

export function checkNotRemoved(data: MatchData, { name, address }: Person): void {
  const isRemoved = data.removed?.some(
    (person) => folded(person.name) === folded(name) || (address && person.address === address),
  );
  if (!isRemoved) return;
  throw refused(
    'removed',
    'The host removed a player with this name or address, and can let them back in.',
  );
}
