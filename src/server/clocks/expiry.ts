import { setImmediate } from 'node:timers/promises';
import type { Matches } from '../matches/matches';

const DAY = 24 * 60 * 60 * 1000;

/** How long a match is kept after its last move or change of seats. */
const KEPT = [
  { for: 30 * DAY, where: {} },
  { for: DAY, where: { isGameover: false, deserted: true } },
];

export async function closeExpired(matches: Matches, now = Date.now()): Promise<void> {
  for (const rule of KEPT) {
    const updatedBefore = now - rule.for;
    const expired = await matches.store.listMatches({ where: { ...rule.where, updatedBefore } });
    for (const matchID of expired) {
      await matches.withLockIfFound(matchID, async (data) => {
        if (data.updatedAt < updatedBefore) await matches.close(matchID);
      });
      // SQLite answers at once, so only this lets moves through during a long sweep.
      await setImmediate();
    }
  }
}
