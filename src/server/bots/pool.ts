import { availableParallelism } from 'node:os';
import { Piscina, queueOptionsSymbol } from 'piscina';
import type { BotAnswer, BotQuestion } from '../../../bots/types';
import { RepliesFirst } from './replies-first';

export type Think = (question: BotQuestion) => Promise<BotAnswer>;

/** Threads for bots to think in. One that takes longer than `timeout` ms is ended and replaced. */
export function createBotPool(filename: string, timeout = 60_000) {
  const pool = new Piscina<BotQuestion, BotAnswer>({
    filename,
    taskQueue: new RepliesFirst(),
    minThreads: 0,
    // One core is left for people's moves.
    maxThreads: Math.min(4, Math.max(1, availableParallelism() - 1)),
    // Starting a thread and warming up its code costs more than many decisions.
    idleTimeout: 30 * 60_000,
  });
  // A thread that dies while idle is replaced, and no question is lost.
  pool.on('error', () => {});

  let unanswered = 0;
  /** Bots share the threads out: with twice as many questions as threads, each thinks half. */
  const effort = () => Math.min(1, pool.maxThreads / unanswered);
  const think: Think = (question) => {
    unanswered++;
    const isReply = question.talk !== undefined && question.talk !== 'review';
    const task = { ...question, effort: effort(), [queueOptionsSymbol]: { isReply } };
    return pool.run(task, { signal: AbortSignal.timeout(timeout) }).finally(() => unanswered--);
  };
  return { think, effort, close: () => pool.destroy() };
}
