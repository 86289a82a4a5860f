// What this browser remembers of daily challenges.
import * as z from 'zod/mini';
import { rowsOf, Stored } from '../../ui/stored';
import { noteStatsChange } from '../person/stored-person';
import { challengeSchema, isSameChallenge } from './challenge';
import { scoreSchema, type Score } from './score';

const attemptSchema = z.object({
  ...challengeSchema.shape,
  /** The id of the local game. */
  id: z.string(),
  /** Set once the game is over. */
  score: z.optional(scoreSchema),
});

/** The first try at a challenge, which is the one that counts. */
export type Attempt = z.infer<typeof attemptSchema>;

/** Newest first. */
export const storedAttempts = new Stored('daily.attempts', rowsOf(attemptSchema), []);

/** Does nothing if the challenge has been tried before. */
export function beginAttempt(attempt: Attempt): void {
  const attempts = storedAttempts.read();
  if (attempts.some((earlier) => isSameChallenge(earlier, attempt))) return;
  storedAttempts.write([attempt, ...attempts]);
  noteStatsChange({ attempts: [attempt] });
}

/** Notes the score if this game is the first try, and says whether it is. */
export function finishAttempt(played: Attempt, score: Score): boolean {
  const attempts = storedAttempts.read();
  const first = attempts.find((attempt) => isSameChallenge(attempt, played));
  if (first?.id !== played.id) return false;
  if (!first.score) {
    first.score = score;
    storedAttempts.write(attempts);
    noteStatsChange({ attempts: [first] });
  }
  return true;
}

/** Today's attempts stay, or a deal that has been seen could count again. */
export const clearAttempts = (today: string) =>
  storedAttempts.write(storedAttempts.read().filter(({ date }) => date === today));
