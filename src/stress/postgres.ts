import { execFile, execFileSync, spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { randomBytes } from 'node:crypto';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { endProcess, freePort, outputMatching } from './processes';

/** The folder of PostgreSQL's server programs, if they are installed. */
export function findPostgres(): string | undefined {
  const folder = spawnSync('pg_config', ['--bindir'], { encoding: 'utf8' }).stdout?.trim();
  return folder && existsSync(join(folder, 'initdb')) ? folder : undefined;
}

/** PostgreSQL refuses to run as root. */
function owner(): { uid?: number; gid?: number } {
  if (process.getuid?.() !== 0) return {};
  const id = (flag: string) => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: id('-u'), gid: id('-g') };
}

/** A PostgreSQL of its own, on loopback, in a folder that is deleted afterwards. */
export class ThrowawayPostgres {
  readonly folder = mkdtempSync(join(tmpdir(), 'cordon-postgres-'));
  private readonly options = { ...owner(), cwd: this.folder };
  private readonly password = randomBytes(12).toString('hex');
  private server?: ChildProcess;

  private constructor(
    private readonly programs: string,
    private readonly port: number,
  ) {}

  static async create(): Promise<ThrowawayPostgres> {
    const programs = findPostgres();
    if (!programs) throw new Error('PostgreSQL is not installed: `pg_config` leads to no initdb.');
    const postgres = new ThrowawayPostgres(programs, await freePort());
    try {
      await postgres.initialize();
      await postgres.start();
      return postgres;
    } catch (error) {
      await postgres.destroy();
      throw error;
    }
  }

  get url(): string {
    return `postgres://cordon:${this.password}@127.0.0.1:${this.port}/postgres`;
  }

  /** `flags` are those of the `postgres` program. */
  async start(...flags: string[]): Promise<void> {
    const args = ['-D', 'data', '-h', '127.0.0.1', '-p', String(this.port), '-k', '', ...flags];
    this.server = spawn(join(this.programs, 'postgres'), args, this.options);
    await once(this.server, 'spawn');
    await outputMatching(this.server, 'stderr', /ready to accept connections/);
  }

  /** A crash skips the last checkpoint, so the next start must recover from the log. */
  stop(how: 'cleanly' | 'crash'): Promise<void> {
    return endProcess(this.server, how === 'crash' ? 'SIGQUIT' : 'SIGINT');
  }

  async destroy(): Promise<void> {
    await this.stop('crash');
    rmSync(this.folder, { recursive: true, force: true });
  }

  private async initialize(): Promise<void> {
    const { uid, gid } = this.options;
    if (uid && gid) chownSync(this.folder, uid, gid);
    writeFileSync(join(this.folder, 'password'), this.password);
    const args = '-D data -U cordon --pwfile password -A scram-sha-256 -E UTF8 --no-locale -N';
    await promisify(execFile)(join(this.programs, 'initdb'), args.split(' '), this.options);
  }
}
