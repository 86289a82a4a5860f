// What a seated person may change about themselves.
import { z } from 'zod';
import { ORDERS, ORDERS_KEY } from '../../games/core';
import { LIMITS, type OwnSeat, type SeatProof, type SettingsRequest } from '../../protocol';
import { authenticate } from '../matches/credentials';
import { isSlow, type Person } from '../matches/match-data';
import type { Matches, MatchRef } from '../matches/matches';
import { toOwnSeat } from '../matches/public-view';
import { checked, refused } from '../refused';

const slowSettings = z.object({ settings: z.object({ [ORDERS_KEY]: z.enum(ORDERS).optional() }) });

export function updatePlayer(
  matches: Matches,
  ref: MatchRef,
  proof: SeatProof,
  changes: Pick<Person, 'name' | 'data'>,
): Promise<void> {
  return matches.change(ref, (data) => {
    const player = authenticate(data, proof);
    if (changes.name !== undefined) player.name = changes.name;
    if (changes.data !== undefined) player.data = changes.data;
  });
}

/** Leaves `updatedAt` alone, since the absence timers count from it. */
export function updateSettings(
  matches: Matches,
  ref: MatchRef,
  { settings, ...proof }: SettingsRequest,
): Promise<OwnSeat> {
  return matches.withLock(ref, async (data) => {
    const player = authenticate(data, proof);
    if (isSlow(data)) checked(slowSettings, { settings });
    player.settings = { ...player.settings, ...settings };
    if (Object.keys(player.settings).length > LIMITS.settings) {
      throw refused('tooLarge', `A seat may have at most ${LIMITS.settings} settings.`);
    }
    await matches.save(ref.matchID, data);
    return toOwnSeat(data, player);
  });
}
