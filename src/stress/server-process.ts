import { spawn, type ChildProcess } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { endProcess, outputMatching } from './processes';

/** A built server, run as a child on loopback. It inherits no setting of this shell's. */
export class ServerProcess {
  child?: ChildProcess;
  url = '';

  constructor(
    private readonly settings: Record<string, string>,
    private readonly program = '../node/server.js',
  ) {}

  async start(): Promise<this> {
    const env = { NODE_ENV: 'production', HOST: '127.0.0.1', PORT: '0', ...this.settings };
    // This file runs from `dist/tools`.
    const path = fileURLToPath(new URL(this.program, import.meta.url));
    this.child = spawn(process.execPath, [path], { env });
    this.url = await outputMatching(this.child, 'stdout', /http:\S+(?=\n)/);
    return this;
  }

  stop(signal: 'SIGTERM' | 'SIGKILL' = 'SIGKILL'): Promise<void> {
    return endProcess(this.child, signal);
  }
}
