import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { BotAnswer, BotQuestion } from '../../../bots/types';

export type Think = (question: BotQuestion) => Promise<BotAnswer>;

interface PoolOptions {
  /** The share of their usual search that bots make while none has to wait. */
  fullEffort?: number;
  /** A thread that takes more ms than this is ended and replaced. */
  timeout?: number;
}

/** Threads for bots to think in. */
export function createBotPool(filename: string, options: PoolOptions = {}) {
  const { fullEffort = 1, timeout = 60_000 } = options;
  const pool = new Piscina<BotQuestion, BotAnswer>({
    filename,
    minThreads: 0,
    // One core is left for people's moves.
    maxThreads: Math.min(4, Math.max(1, availableParallelism() - 1)),
    // Starting a thread and warming up its code costs more than many decisions.
    idleTimeout: 30 * 60_000,
  });
  // A thread that dies while idle is replaced, and no question is lost.
  pool.on('error', () => {});

  // Piscina's own queue cannot put one task before another if they can be aborted.
  const waiting = { replies: [] as (() => void)[], others: [] as (() => void)[] };
  let unanswered = 0;
  let wasReply = false;
  let isClosed = false;
  /** Bots share the threads out: with twice as many questions as threads, each thinks half. */
  const effort = () => fullEffort * Math.min(1, pool.maxThreads / unanswered);

  /**
   * A reply to a person goes ahead of every table's turns and reviews. But the two queues take
   * turns, or else a few tables that never stop asking would halt all other bots.
   */
  function startNext(): void {
    const { replies, others } = waiting;
    wasReply = replies.length > 0 && (!wasReply || others.length === 0);
    (wasReply ? replies : others).shift()?.();
  }

  const think: Think = async (question) => {
    unanswered++;
    const task = { ...question, effort: effort() };
    const queue = question.talk && question.talk !== 'review' ? waiting.replies : waiting.others;
    if (unanswered > pool.maxThreads) await new Promise<void>((start) => queue.push(start));
    try {
      if (isClosed) throw new Error('The bots’ threads have been closed.');
      return await pool.run(task, { signal: AbortSignal.timeout(timeout) });
    } finally {
      unanswered--;
      startNext();
    }
  };

  function close(): Promise<void> {
    isClosed = true;
    return pool.destroy();
  }
  return { think, effort, close };
}
