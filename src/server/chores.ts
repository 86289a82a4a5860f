import { setTimeout } from 'node:timers/promises';
import type { Logger } from 'pino';

const RETRY_AFTER = 1000;

/** Work that nobody waits for, and that is tried until it is done. */
export class Chores {
  private readonly running = new Map<string, { again: boolean; done?: Promise<void> }>();
  private readonly stopping = new AbortController();

  constructor(private readonly log: Logger) {}

  get stopped(): boolean {
    return this.stopping.signal.aborted;
  }

  /** If a chore of this name is under way, that one runs once more instead. */
  add(name: string, task: () => Promise<unknown>): void {
    const chore = this.running.get(name) ?? { again: true };
    chore.again = true;
    if (this.stopped || chore.done) return;
    this.running.set(name, chore);
    chore.done = this.run(name, chore, task);
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await Promise.all([...this.running.values()].map(({ done }) => done));
  }

  private async run(name: string, chore: { again: boolean }, task: () => Promise<unknown>) {
    let reported = false;
    while (chore.again && !this.stopped) {
      chore.again = false;
      await task().catch(async (err) => {
        if (!reported) this.log.error({ err, chore: name }, 'A chore failed, and will be retried');
        reported = chore.again = true;
        await setTimeout(RETRY_AFTER);
      });
    }
    this.running.delete(name);
  }
}
