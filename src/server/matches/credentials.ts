import { createHash, randomBytes } from 'node:crypto';
import type { SeatProof } from '../../protocol';
import { refused } from '../refused';
import {
  playerAt,
  playersOf,
  type MatchData,
  type Person,
  type Player,
  type SeatKeys,
} from './match-data';

export const newCredentials = () => randomBytes(18).toString('base64url');

/** Every key is random and too long to guess, so a fast hash with no salt protects it. */
export const hashOf = (key: string) => createHash('sha256').update(key).digest('base64url');

export const keysWithHash = (hash: string): SeatKeys => ({
  holder: hash.slice(0, 12),
  hashes: [hash],
});

/** What a match keeps of some credentials. */
export const keysFor = (credentials: string) => keysWithHash(hashOf(credentials));

/** For the seat of a person who is not there. Their browsers get credentials when they ask. */
export const keysForPerson = (personID: string): SeatKeys => ({
  holder: keysFor(newCredentials()).holder,
  hashes: [],
  personID,
});

export const holds = (person: Person, credentials: string): boolean =>
  person.credentials?.hashes.includes(hashOf(credentials)) ?? false;

/** The seat of these credentials, wherever the host has moved it. */
export const holderOf = (data: MatchData, credentials: string) =>
  playersOf(data).find((player) => holds(player, credentials));

export function authenticate(data: MatchData, { playerID, credentials }: SeatProof): Player {
  const player = playerAt(data, playerID);
  if (holds(player, credentials)) return player;
  throw refused('badCredentials', 'These credentials do not hold that seat.');
}

/** The public id of whoever has a seat. */
export const authorAt = (data: MatchData, playerID: string) =>
  playerAt(data, playerID).credentials!.holder;
