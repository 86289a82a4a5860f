// Who is to hear that a match waits. A chat hears only what a spectator could see.
import { isDraft, waitingFor, type Seat } from '../../games/core';
import { awayLimit } from '../clocks/absence';
import { hostedGame, type StoredState } from '../matches/hosted-games';
import { isSlow, peopleOf, type MatchData } from '../matches/match-data';
import type { Audience } from './schema';

/** In a notice for a chat: the whole table, or the holders of untold events. */
export const NO_SEAT = -1;
/** The share of the time limit that is left at a reminder. */
const REMIND_AT = 1 / 4;

/** A match before or after a change. Without `state`, only what the metadata tells is compared. */
export interface Moment {
  data: MatchData;
  state?: StoredState;
}

export interface Wait {
  audience: Audience;
  seat: Seat;
  /** Tells one wait for this seat from the next. */
  id: string;
  reminder?: { due_at: number; expires_at: number };
  timeUpAt?: number;
}

/** A notice that a slow table's clock has run out, to be sent unless the wait ends first. */
export interface Timeout extends Pick<Wait, 'audience' | 'seat'> {
  kind: 'timeUp' | 'otherTimeUp';
  at: number;
}

function timesFor(data: MatchData, dueAt: number): Pick<Wait, 'reminder' | 'timeUpAt'> {
  const due_at = Math.round(dueAt - awayLimit(data) * REMIND_AT);
  // A notice that falls within a pause went out before it.
  const pauseEnd = data.pause?.until ?? 0;
  return {
    reminder: due_at > pauseEnd ? { due_at, expires_at: dueAt } : undefined,
    timeUpAt: dueAt > pauseEnd ? dueAt : undefined,
  };
}

function playerWait(data: MatchData, seat: Seat, turn: number | null): Wait[] {
  const { bot, credentials } = data.players[seat];
  if (bot || !credentials) return [];
  return [{ audience: 'player', seat, id: `${credentials.holder} ${turn}` }];
}

function liveWaits({ data, state }: Moment): Wait[] {
  if (!data.started || !state) return [];
  const { G } = state;
  const awaited = waitingFor(hostedGame(data.gameName).descriptor.rules, G);
  // So that a table of guests or of programs costs no query.
  return awaited
    .filter((seat) => data.players[seat].credentials?.personID)
    .flatMap((seat) => playerWait(data, seat, isDraft(G) ? null : G.turn));
}

function slowWaits({ data, state }: Moment): Wait[] {
  if (!data.clock) return [];
  const { turn, isUnnamed, dueAt } = data.clock;
  const clocks = Object.entries(data.clock.waits);
  const waits = clocks.flatMap(([key, clock]) => {
    const seat = Number(key);
    const chat: Wait[] = clock!.isSecret ? [] : [{ audience: 'chat', seat, id: `${turn}` }];
    const times = timesFor(data, clock!.dueAt);
    return [...playerWait(data, seat, turn), ...chat].map((wait) => ({ ...wait, ...times }));
  });
  if (!isUnnamed || clocks.length === 0) return waits;
  // One window may follow another, for other holders.
  const id = `${state && state._stateID - state.G.asides}`;
  return [...waits, { audience: 'chat', seat: NO_SEAT, id, ...timesFor(data, dueAt) }];
}

export const waitsOf = (moment: Moment) => (isSlow(moment.data) ? slowWaits : liveWaits)(moment);

/** Those who are not awaited hear of the first clock to run out, of those that everyone can see. */
export function timeoutsOf(data: MatchData, waits: Wait[]): Timeout[] {
  const own = waits.flatMap(({ audience, seat, timeUpAt: at }): Timeout | [] =>
    at ? { kind: 'timeUp', audience, seat, at } : [],
  );
  const seen = own.filter(({ audience }) => audience === 'chat');
  if (seen.length === 0) return own;
  const at = Math.min(...seen.map((timeout) => timeout.at));
  const others = peopleOf(data)
    .filter(({ id, bot }) => !bot && !data.clock!.waits[id])
    .map(({ id }): Timeout => ({ kind: 'otherTimeUp', audience: 'player', seat: id, at }));
  return [...own, ...others];
}
