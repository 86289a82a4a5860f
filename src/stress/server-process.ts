import { spawn, type ChildProcess } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { endProcess, outputMatching } from './processes';

const LOG_KEPT = 20_000;
/** How long Docker gives a process to stop. */
const STOP_WITHIN = 10_000;

/** A built server, run as a child on loopback. It inherits no setting of this shell's. */
export class ServerProcess {
  child?: ChildProcess;
  url = '';
  /** The end of what it has logged, over all of its runs. */
  log = '';
  /** Called with how a run ended, unless that was a clean stop or a kill that was asked for. */
  onFailure?: (how: string) => void;
  private lastAsked?: { child?: ChildProcess; signal: NodeJS.Signals };

  constructor(
    private readonly settings: Record<string, string>,
    private readonly program = '../node/server.js',
  ) {}

  async start(): Promise<this> {
    const env = {
      NODE_ENV: 'production',
      HOST: '127.0.0.1',
      PORT: '0',
      NOTICE_HOSTS: 'none',
      ...this.settings,
    };
    // This file runs from `dist/tools`.
    const path = fileURLToPath(new URL(this.program, import.meta.url));
    const child = (this.child = spawn(process.execPath, [path], { env }));
    child.stderr.on('data', (text) => (this.log = (this.log + text).slice(-LOG_KEPT)));
    child.on('exit', (status, signal) => {
      const asked = this.lastAsked?.child === child ? this.lastAsked.signal : undefined;
      if (asked === 'SIGKILL' || (asked && status === 0)) return;
      this.onFailure?.(
        `${asked ? 'did not stop cleanly' : 'ended by itself'} (${signal ?? status})`,
      );
    });
    this.url = await outputMatching(child, 'stdout', /http:\S+(?=\n)/);
    return this;
  }

  async stop(signal: 'SIGTERM' | 'SIGKILL' = 'SIGKILL'): Promise<void> {
    const { child } = this;
    this.lastAsked = { child, signal };
    const deadline = setTimeout(() => child?.kill('SIGKILL'), STOP_WITHIN);
    await endProcess(child, signal);
    clearTimeout(deadline);
  }
}
