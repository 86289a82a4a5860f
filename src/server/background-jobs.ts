import { setTimeout } from 'node:timers/promises';
import type { Logger } from 'pino';

const RETRY_AFTER = 1000;

interface Job {
  needsRun: boolean;
  done?: Promise<void>;
}

/** Work that no request waits for. A job that fails is retried until it succeeds. */
export class BackgroundJobs {
  private readonly running = new Map<string, Job>();
  stopped = false;

  constructor(private readonly log: Logger) {}

  /** If a job of this name is under way, that one runs once more instead. */
  add(name: string, task: () => Promise<unknown>): void {
    const job = this.running.get(name) ?? { needsRun: true };
    job.needsRun = true;
    if (this.stopped || job.done) return;
    this.running.set(name, job);
    job.done = this.run(name, job, task);
  }

  async stop(): Promise<void> {
    this.stopped = true;
    await Promise.all([...this.running.values()].map(({ done }) => done));
  }

  private async run(name: string, job: Job, task: () => Promise<unknown>) {
    let reported = false;
    while (job.needsRun && !this.stopped) {
      job.needsRun = false;
      await task().catch(async (err) => {
        if (!reported) this.log.error({ err, job: name }, 'A job failed, and will be retried');
        reported = job.needsRun = true;
        await setTimeout(RETRY_AFTER);
      });
    }
    this.running.delete(name);
  }
}
