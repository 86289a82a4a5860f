// Who is to hear that a match waits. A chat hears only what a spectator could see.
import { isDraft, waitingFor, type Seat } from '../../games/core';
import { awayLimit } from '../clocks/absence';
import { hostedGame, type StoredState } from '../matches/hosted-games';
import { isSlow, type MatchData } from '../matches/match-data';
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
}

function reminderFor(data: MatchData, dueAt: number): Wait['reminder'] {
  const due_at = Math.round(dueAt - awayLimit(data) * REMIND_AT);
  // One that falls within a pause went out before it.
  return due_at > (data.pause?.until ?? 0) ? { due_at, expires_at: dueAt } : undefined;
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
    const reminder = reminderFor(data, clock!.dueAt);
    return [...playerWait(data, seat, turn), ...chat].map((wait) => ({ ...wait, reminder }));
  });
  if (!isUnnamed || clocks.length === 0) return waits;
  // One window may follow another, for other holders.
  const id = `${state && state._stateID - state.G.asides}`;
  return [...waits, { audience: 'chat', seat: NO_SEAT, id, reminder: reminderFor(data, dueAt) }];
}

export const waitsOf = (moment: Moment) => (isSlow(moment.data) ? slowWaits : liveWaits)(moment);
