import { Worker } from 'node:worker_threads';
import type { QueryResult } from 'kysely';

export type Statement = [text: string, parameters: readonly unknown[]];

export interface Commit {
  /** For each write, the result of its last statement. */
  results: QueryResult<unknown>[];
  /** Whether another program has committed since the thread last did. */
  othersWrote: boolean;
}

export type Reply = Commit | { failure: { message: string; code?: string } };

/** The server's end of `sqlite-writer.js`. */
export class WriterThread {
  private readonly worker: Worker;
  private readonly exited: Promise<unknown>;
  /** The thread answers in the order that it is asked. */
  private readonly waiting: { resolve(commit: Commit): void; reject(error: Error): void }[] = [];
  private ending?: Error;

  constructor(path: string) {
    this.worker = new Worker(new URL('sqlite-writer.js', import.meta.url), { workerData: path });
    this.worker.on('message', (reply: Reply) => {
      const { resolve, reject } = this.waiting.shift()!;
      if ('results' in reply) resolve(reply);
      else reject(Object.assign(new Error(reply.failure.message), reply.failure));
    });
    this.worker.on('error', (cause: Error) => {
      this.ending = new Error('The thread that writes to SQLite has failed.', { cause });
      for (const { reject } of this.waiting.splice(0)) reject(this.ending);
    });
    this.exited = new Promise((resolve) => this.worker.on('exit', resolve));
  }

  get idle(): boolean {
    return this.waiting.length === 0;
  }

  /** Makes all of the writes or none, and returns once they are synced. */
  commit(writes: Statement[][]): Promise<Commit> {
    return new Promise((resolve, reject) => {
      if (this.ending) throw this.ending;
      this.worker.postMessage(writes);
      this.waiting.push({ resolve, reject });
    });
  }

  async close(): Promise<void> {
    this.ending ??= new Error('The database is closed.');
    this.worker.postMessage('close');
    await this.exited;
  }
}
