import * as z from 'zod/mini';
import type { Attempt } from '../daily/attempts';
import { challengeSchema, isSameChallenge } from '../daily/challenge';
import type { Save } from './save';

export type SaveKind =
  { kind: 'daily' | 'practice'; date: string } | { kind: 'branch'; turn: number };

const turnSchema = z.object({ position: z.object({ turn: z.number() }) });

/** What sets a save apart from an ordinary game. The save may hold anything. */
export function kindOf(id: string, save: Save, attempts: Attempt[]): SaveKind | null {
  const challenge = challengeSchema.safeParse({ date: save.daily, game: save.game }).data;
  if (challenge) {
    const first = attempts.find((attempt) => isSameChallenge(attempt, challenge));
    return { kind: first && first.id !== id ? 'practice' : 'daily', date: challenge.date };
  }
  if (!save.record) return null;
  return { kind: 'branch', turn: turnSchema.safeParse(save.record).data?.position.turn ?? 1 };
}
