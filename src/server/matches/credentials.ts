import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import type { SeatProof } from '../../protocol';
import { refused } from '../refused';
import { playerAt, playersOf, type MatchData, type Person, type Player } from './match-data';

export const newCredentials = () => randomBytes(18).toString('base64url');

export function holds(player: Person, credentials: string): boolean {
  const [kept, given] = [Buffer.from(player.credentials ?? ''), Buffer.from(credentials)];
  return kept.length > 0 && kept.length === given.length && timingSafeEqual(kept, given);
}

/** The seat of these credentials, wherever the host has moved it. */
export const holderOf = (data: MatchData, credentials: string) =>
  playersOf(data).find((player) => holds(player, credentials));

export function authenticate(data: MatchData, { playerID, credentials }: SeatProof): Player {
  const player = playerAt(data, playerID);
  if (holds(player, credentials)) return player;
  throw refused('badCredentials', 'These credentials do not hold that seat.');
}

/** A public id for the holder of `credentials`, which does not reveal them. */
export const authorOf = (credentials: string) =>
  createHash('sha256').update(credentials).digest('base64url').slice(0, 12);
