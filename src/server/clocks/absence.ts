// When a person counts as away, and from when the others may go on without them.
import { TIMES } from '../../protocol';
import type { MatchData, Player } from '../matches/match-data';

export const DEFAULT_AWAY_MINUTES = 2;

/** In milliseconds. */
export const awayLimit = ({ setupData }: MatchData) =>
  Number(setupData?.awayMinutes ?? DEFAULT_AWAY_MINUTES) * 60_000;

export const standInAt = (data: MatchData, { awaySince }: Player) =>
  awaySince && awaySince + awayLimit(data);

/** Round a screen, a phone that has dozed off is no sign that its owner has gone. */
export const passAt = (data: MatchData, since: number | undefined) =>
  since && since + (data.screenKey ? awayLimit(data) : TIMES.pass);

/** Since when nothing has been heard of a person, whether or not the others know of it. */
export const unheardSince = ({ awaySince, silentSince }: Player) => silentSince ?? awaySince;

/** A person who comes back takes over from their stand-in. */
export function markBack(person: Player): void {
  person.awaySince = person.isConnected ? undefined : Date.now();
  person.silentSince = undefined;
  person.backAt = Date.now();
  person.bot = undefined;
}

export function setConnected(person: Player, connected: boolean): void {
  person.isConnected = connected;
  if (connected) markBack(person);
  else person.awaySince ??= Date.now();
}
