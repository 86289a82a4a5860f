import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

/** The built server, in a process of its own, on a free port and with data of its own. */
export class TestServer {
  url = '';
  private process?: ChildProcess;
  readonly dataDir = mkdtempSync(join(tmpdir(), 'cordon-e2e-'));

  /** After `kill`, it comes back on the same port with the same data. */
  async start(settings: Record<string, string> = {}): Promise<void> {
    const server = spawn(process.execPath, ['dist/node/server.js'], {
      env: {
        ...process.env,
        HOST: '127.0.0.1',
        PORT: this.url ? new URL(this.url).port : '0',
        DATA_DIR: this.dataDir,
        DATABASE_URL: '',
        LOG_LEVEL: 'error',
        NOTICE_HOSTS: 'none',
        BOT_PACE: process.env.BOT_PACE ?? '0.02',
        BOT_EFFORT: '0.02',
        ...settings,
      },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    this.process = server;
    for await (const line of createInterface(server.stdout)) {
      const [url] = line.match(/http:\S+/) ?? [];
      if (url) {
        this.url = url;
        return;
      }
    }
    throw new Error('The server ended before it was ready.');
  }

  /** `kill -9`: it gets no chance to tidy up. */
  async kill(): Promise<void> {
    if (this.process?.kill('SIGKILL')) await once(this.process, 'exit');
  }

  async dispose(): Promise<void> {
    await this.kill();
    rmSync(this.dataDir, { recursive: true });
  }
}
