import { wrap, type Remote } from 'comlink';
import type { BrowserBots } from '../../../bots/browser-worker';

let thread: ReturnType<typeof startThread> | undefined;

function startThread() {
  const worker = new Worker(new URL('../../../bots/browser-worker.ts', import.meta.url), {
    type: 'module',
  });
  // Comlink would wait for ever on a worker whose script did not load.
  const broken = new Promise<never>((_, reject) => worker.addEventListener('error', reject));
  return { bots: wrap<BrowserBots>(worker), broken };
}

/** Asks the page's one bot thread, which starts at the first question and again after a failure. */
export async function think<Answer>(
  ask: (bots: Remote<BrowserBots>) => Promise<Answer>,
): Promise<Answer> {
  thread ??= startThread();
  try {
    return await Promise.race([ask(thread.bots), thread.broken]);
  } catch (error) {
    thread = undefined;
    throw error;
  }
}
