import { spawn } from 'node:child_process';
import { setTimeout as delay } from 'node:timers/promises';
import { LONGEST_LINE } from './protocol';

/** How long an agent may take to exit once its input has ended. */
const GRACE_MS = 2000;
const LONGEST_QUOTE = 200;
const HAS_PROCESS_GROUPS = process.platform !== 'win32';

export const OUTPUT_RULE =
  'Answer each question with one line of JSON, and print all else to standard error.';

export const excerpt = (line: string) =>
  `“${line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE)}…` : line}”`;

/** A command that answers a line with a line. Its errors are sentences that lack their subject. */
export class AgentProcess {
  private readonly child;
  private readonly exited: Promise<void>;
  private hasExited = false;
  private partialLine = '';
  private awaited: { resolve(line: string): void; reject(fault: Error): void } | null = null;
  private fault: Error | null = null;
  private deadline = 0;
  private isInGame = false;

  constructor(
    command: string,
    private readonly limitSeconds: number,
  ) {
    // In a group of its own, so that whatever it starts can be ended with it.
    const child = spawn(command, {
      shell: true,
      detached: HAS_PROCESS_GROUPS,
      stdio: ['pipe', 'pipe', 'inherit'],
    });
    this.child = child;
    this.exited = new Promise((resolve) => {
      child.on('exit', () => {
        this.kill();
        this.hasExited = true;
        resolve();
      });
    });
    child.on('error', ({ message }) => this.fail(`could not be started: ${message}.`));
    // Unlike `exit`, this comes after its last line.
    child.on('close', (status, signal) =>
      this.fail(signal ? `was ended by ${signal}.` : `exited with status ${status}.`),
    );
    // A broken pipe is reported as the exit that caused it, or else by the time limit.
    child.stdin?.on('error', () => {});
    child.stdout?.setEncoding('utf8').on('data', (text: string) => this.read(text));
  }

  /** Sends a game's last line, which takes no answer. */
  endGame(line: string): void {
    this.write(line);
    this.isInGame = false;
  }

  /** All the questions of one decision share its time limit. */
  async ask(line: string, startsDecision: boolean): Promise<string> {
    if (startsDecision) this.deadline = performance.now() + 1000 * this.limitSeconds;
    const hint = startsDecision ? 'Does it flush its output?' : 'Its requests count toward it.';
    const late = `made no move within the time limit of ${this.limitSeconds} s (--agent-timeout). ${hint}`;
    const msLeft = this.deadline - performance.now();
    if (msLeft <= 0) this.fail(late);
    this.write(line);
    this.isInGame = true;
    const timer = setTimeout(() => this.fail(late), msLeft);
    return new Promise<string>((resolve, reject) => (this.awaited = { resolve, reject })).finally(
      () => clearTimeout(timer),
    );
  }

  async close(): Promise<void> {
    if (this.child.pid === undefined) return;
    // It may be waiting for an answer, and would report the end of its input as a crash.
    if (this.isInGame) this.kill();
    this.child.stdin.end();
    await Promise.race([this.exited, delay(GRACE_MS, undefined, { ref: false })]);
    this.fail('was stopped.');
    await this.exited;
    this.child.stdout.destroy();
  }

  kill(): void {
    const { pid } = this.child;
    // Once it has gone, its id may be another process's.
    if (pid === undefined || this.hasExited) return;
    try {
      process.kill(HAS_PROCESS_GROUPS ? -pid : pid, 'SIGKILL');
    } catch {
      // Nothing of it is left.
    }
  }

  private write(line: string): void {
    if (this.fault) throw this.fault;
    this.child.stdin.write(`${line}\n`);
  }

  private read(text: string): void {
    if (this.fault) return;
    const lines = (this.partialLine + text).split('\n');
    if (lines.some(({ length }) => length > LONGEST_LINE)) {
      return this.fail(`wrote a line that is too long: the limit is ${LONGEST_LINE} characters.`);
    }
    this.partialLine = lines.pop()!;
    for (const line of lines.map((each) => each.trim()).filter(Boolean)) {
      if (!this.awaited)
        return this.fail(`wrote the line ${excerpt(line)} unasked. ${OUTPUT_RULE}`);
      this.awaited.resolve(line);
      this.awaited = null;
    }
  }

  private fail(cause: string): void {
    this.fault ??= new Error(cause);
    this.awaited?.reject(this.fault);
    this.kill();
  }
}
