// What time does to stored matches: see docs/hosting.md#how-long-matches-are-kept.
import { setImmediate } from 'node:timers/promises';
import type { Logger } from 'pino';
import { isKept, isSlow, type MatchData } from '../matches/match-data';
import type { Matches } from '../matches/matches';
import type { MatchFilter } from '../storage/match-store';

const DAY = 24 * 60 * 60 * 1000;

interface Rule {
  /** After the match's last move or change of seats. */
  days: number;
  where: MatchFilter['where'];
  unless?(data: MatchData): boolean;
}

/** Its limit and a pause can come to more than a month without a move. */
const isRunningSlow = (data: MatchData) => isSlow(data) && !data.gameover;

/** `unpacked` spares each sweep a read through all the games that are kept. */
const RULES: Rule[] = [
  { days: 30, where: { unpacked: true }, unless: (data) => isKept(data) || isRunningSlow(data) },
  { days: 120, where: { unpacked: true, isGameover: false } },
  { days: 1, where: { unpacked: true, isGameover: false, deserted: true } },
];

/** Without `keepDays`, the finished games that people played never expire. */
export async function closeExpired(matches: Matches, now = Date.now(), keepDays?: number) {
  const ofOperator: Rule[] = keepDays ? [{ days: keepDays, where: { isGameover: true } }] : [];
  for (const { days, where, unless } of [...RULES, ...ofOperator]) {
    const updatedBefore = now - days * DAY;
    for (const matchID of await matches.store.listMatches({ where: { ...where, updatedBefore } })) {
      await matches.withLockIfFound(matchID, async (data) => {
        if (data.updatedAt < updatedBefore && !unless?.(data)) await matches.close(matchID);
      });
      // SQLite answers at once, so only this lets moves through during a long sweep.
      await setImmediate();
    }
  }
}

/** Packs the finished games that are kept. One that cannot be read stays as it is. */
export async function packKept(matches: Matches, log: Logger, isStopped = () => false) {
  const where = { unpacked: true, isGameover: true } as const;
  for (const matchID of await matches.store.listMatches({ where })) {
    if (isStopped()) return;
    await matches
      .withLockIfFound(matchID, async (data) => isKept(data) && matches.store.pack(matchID))
      .catch((err) => log.error({ err, matchID }, 'A finished match could not be packed'));
    await setImmediate();
  }
}
