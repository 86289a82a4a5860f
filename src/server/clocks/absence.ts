// When a person counts as away, and from when the others may go on without them.
import { TIMES } from '../../protocol';
import { SLOW_MINUTES } from '../../slow-protocol';
import { isSlow, type MatchData, type Player } from '../matches/match-data';

const DEFAULT_AWAY_MINUTES = 2;

/** How long a person may be away, or be awaited, before a bot may stand in, in milliseconds. */
export function awayLimit(data: MatchData): number {
  const fallback = isSlow(data) ? SLOW_MINUTES : DEFAULT_AWAY_MINUTES;
  return Number(data.setupData?.awayMinutes ?? fallback) * 60_000;
}

/** When the server passes for somebody. In table mode, a sleeping phone is no sign of absence. */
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
