// What this browser remembers of daily challenges.
import { readStored, writeStored } from '../../ui/stored';
import { isChallenge, isSameChallenge, type Challenge } from './challenge';
import { isScore, type Score } from './score';

/** The first try at a challenge, which is the one that counts. */
export interface Attempt extends Challenge {
  /** Of the local game. */
  id: string;
  /** Once the game is over. */
  score?: Score;
}

export const ATTEMPTS_KEY = 'daily.attempts';

const isAttempt = (value: Attempt) =>
  isChallenge(value) &&
  typeof value.id === 'string' &&
  (value.score === undefined || isScore(value.score));

/** Newest first. A damaged row is left out, and the rest is kept. */
export const toAttempts = (stored: unknown): Attempt[] =>
  Array.isArray(stored) ? stored.filter(isAttempt) : [];

export const readAttempts = () => toAttempts(readStored(ATTEMPTS_KEY));

/** Does nothing if the challenge has been tried before. */
export function beginAttempt(attempt: Attempt): void {
  const attempts = readAttempts();
  if (attempts.some((earlier) => isSameChallenge(earlier, attempt))) return;
  writeStored(ATTEMPTS_KEY, [attempt, ...attempts]);
}

/** Notes the score if this game is the first try, and says whether it is. */
export function finishAttempt(played: Attempt, score: Score): boolean {
  const attempts = readAttempts();
  const first = attempts.find((attempt) => isSameChallenge(attempt, played));
  if (first?.id !== played.id) return false;
  if (!first.score) {
    first.score = score;
    writeStored(ATTEMPTS_KEY, attempts);
  }
  return true;
}

/** Today's stay, or a deal that has been seen could count. */
export const clearAttempts = (today: string) =>
  writeStored(
    ATTEMPTS_KEY,
    readAttempts().filter(({ date }) => date === today),
  );
