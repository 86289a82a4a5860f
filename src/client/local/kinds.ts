import type { Attempt } from '../daily/attempts';
import { isChallenge, isSameChallenge } from '../daily/challenge';
import type { Save } from './save';

export type SaveKind =
  { kind: 'daily' | 'practice'; date: string } | { kind: 'branch'; turn: number };

/** What sets a save apart from an ordinary game. It has not been checked, so it may hold anything. */
export function kindOf(id: string, save: Save, attempts: Attempt[]): SaveKind | null {
  const challenge = { date: save.daily, game: save.game };
  if (isChallenge(challenge)) {
    const first = attempts.find((attempt) => isSameChallenge(attempt, challenge));
    return { kind: first && first.id !== id ? 'practice' : 'daily', date: challenge.date };
  }
  if (!save.record) return null;
  const { turn } = (save.record.position ?? {}) as { turn?: unknown };
  return { kind: 'branch', turn: typeof turn === 'number' ? turn : 1 };
}
