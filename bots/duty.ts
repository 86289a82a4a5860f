import { isDraft, RANDOM_ROLE, type MatchMove, type MatchView, type Seat } from '../src/games/core';
import { automaticMove as pandemic } from './pandemic/automatic-move';
import { automaticMove as theCure } from './the-cure/automatic-move';
import type { AutomaticMove } from './types';

const COURTESIES: Partial<Record<string, AutomaticMove>> = { pandemic, 'the-cure': theCure };

/** A move that a bot makes at once and without thought, whoever the game is waiting for. */
export function reflex(
  game: string,
  view: MatchView,
  seat: Seat,
  isStandIn = false,
): MatchMove | null {
  // Leaving it to chance gives the people at the table first pick.
  if (isDraft(view)) {
    const leaveToChance = { name: 'chooseRole', role: RANDOM_ROLE };
    return view.picks[seat] === null ? leaveToChance : null;
  }
  return view.result ? null : (COURTESIES[game]?.(view, seat, isStandIn) ?? null);
}
