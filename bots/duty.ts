import { isDraft, RANDOM_ROLE, type MatchMove, type MatchView, type Seat } from '../src/games/core';
import { courtesy as pandemic } from './pandemic/courtesy';
import { courtesy as theCure } from './the-cure/courtesy';
import type { Courtesy } from './types';

const COURTESIES: Partial<Record<string, Courtesy>> = { pandemic, 'the-cure': theCure };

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
