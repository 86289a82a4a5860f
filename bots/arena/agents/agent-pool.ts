import type { MessagePort } from 'node:worker_threads';
import { expose, type Endpoint } from 'comlink';
import { AgentProcess } from './agent-process';
import { commandOf, isAgent } from './protocol';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/**
 * The agents' processes. They belong to the main thread, which can end them however the run ends:
 * a game's thread may be stopped at any moment.
 */
export class AgentPool {
  private readonly tables = new Map<string, (AgentProcess | undefined)[]>();

  constructor(private readonly limitSeconds: number) {}

  /** Lets the other end of `port` reach the agents among `bots`. A `table` keeps its processes. */
  serve(table: string, bots: string[], port: MessagePort): void {
    if (this.tables.size === 0) this.listen('on');
    const start = (bot: string) =>
      isAgent(bot) ? new AgentProcess(commandOf(bot), this.limitSeconds) : undefined;
    if (!this.tables.has(table)) this.tables.set(table, bots.map(start));
    expose(this.tables.get(table), port as unknown as Endpoint);
  }

  async close(): Promise<void> {
    await Promise.all(this.agents.map((agent) => agent?.close()));
    this.listen('off');
  }

  private get agents() {
    return [...this.tables.values()].flat();
  }

  private listen(method: 'on' | 'off'): void {
    process[method]('exit', this.kill);
    for (const signal of SIGNALS) process[method](signal, this.dieOf);
  }

  private readonly kill = () => this.agents.forEach((agent) => agent?.kill());

  private readonly dieOf = (signal: NodeJS.Signals) => {
    this.kill();
    this.listen('off');
    process.kill(process.pid, signal);
  };
}
