// What this browser remembers of daily challenges.
import { readStored, writeStored } from '../../ui/stored';
import { isScore, type Score } from './score';

export interface Challenge {
  /** In UTC, such as `2027-03-09`. */
  date: string;
  game: string;
}

/** The first try at a challenge, which is the one that counts. */
export interface Attempt extends Challenge {
  /** Of the local game. */
  id: string;
  /** Once the game is over. */
  score?: Score;
}

export const ATTEMPTS_KEY = 'daily.attempts';

export const isSameChallenge = (a: Challenge, b: Challenge) =>
  a.date === b.date && a.game === b.game;

export const isChallenge = (value: Partial<Challenge> | null): value is Challenge =>
  typeof value?.game === 'string' &&
  typeof value.date === 'string' &&
  /^\d{4}-\d\d-\d\d$/.test(value.date) &&
  !Number.isNaN(Date.parse(value.date));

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

export const clearAttempts = () => writeStored(ATTEMPTS_KEY, []);
