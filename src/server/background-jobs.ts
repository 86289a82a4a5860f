import { setTimeout } from 'node:timers/promises';
import type { Logger } from 'pino';

const RETRY_AFTER = 1000;

/** Work that nobody waits for, and that is tried until it is done. */
export class BackgroundJobs {
  private readonly running = new Map<string, { again: boolean; done?: Promise<void> }>();
  private readonly stopping = new AbortController();

  constructor(private readonly log: Logger) {}

  get stopped(): boolean {
    return this.stopping.signal.aborted;
  }

  /** If a job of this name is under way, that one runs once more instead. */
  add(name: string, task: () => Promise<unknown>): void {
    const job = this.running.get(name) ?? { again: true };
    job.again = true;
    if (this.stopped || job.done) return;
    this.running.set(name, job);
    job.done = this.run(name, job, task);
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await Promise.all([...this.running.values()].map(({ done }) => done));
  }

  private async run(name: string, job: { again: boolean }, task: () => Promise<unknown>) {
    let reported = false;
    while (job.again && !this.stopped) {
      job.again = false;
      await task().catch(async (err) => {
        if (!reported) this.log.error({ err, job: name }, 'A job failed, and will be retried');
        reported = job.again = true;
        await setTimeout(RETRY_AFTER);
      });
    }
    this.running.delete(name);
  }
}
