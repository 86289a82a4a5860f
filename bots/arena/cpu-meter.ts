/**
 * Shares the process's processor time evenly among the games that are running, since Node.js 20
 * cannot time a thread. Unlike the clock, processor time does not grow when the machine is busy.
 */
export class CpuMeter {
  private running = 0;
  private lastMs = 0;
  /** What a game would have been charged if it had run from the start. */
  private chargedMs = 0;

  /** Gives a function that ends the game, and says its milliseconds. */
  start(): () => number {
    const before = this.charge(1);
    return () => this.charge(-1) - before;
  }

  private charge(change: number): number {
    const { user, system } = process.cpuUsage();
    const ms = (user + system) / 1000;
    if (this.running > 0) this.chargedMs += (ms - this.lastMs) / this.running;
    this.lastMs = ms;
    this.running += change;
    return this.chargedMs;
  }
}
