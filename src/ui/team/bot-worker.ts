import type { BrowserBots } from '../../../bots/browser-worker';
import { workerClient } from '../worker';

/** A thread of its own, for work that is long or may be called off. */
export const createBotWorker = () =>
  workerClient<BrowserBots>(
    () =>
      new Worker(new URL('../../../bots/browser-worker.ts', import.meta.url), { type: 'module' }),
  );

/** The thread that a page's bot seats and hints share. */
export const botWorker = createBotWorker();
