import { botsOf } from '../matches/match-data';
import { MatchBots, type BotServices } from './match-bots';

/** Wakes a match's bots whenever it changes. A match whose bots are idle costs no memory. */
export class BotSeats {
  private readonly running = new Map<string, MatchBots>();
  private isStopped = false;

  constructor(private readonly services: BotServices) {
    services.matches.cluster.subscribe((notification) => {
      const { type, matchID } = notification;
      if (type === 'chat') return;
      const hasBots = type !== 'closed' && botsOf(notification.data).length > 0;
      if (hasBots || this.running.has(matchID)) this.wake(matchID);
      if (type !== 'moved') return;
      const { deltalog, G } = notification.state;
      this.running.get(matchID)?.runner.noteMove(deltalog![0], G);
    });
  }

  /** How many matches have bots at work here. */
  get size(): number {
    return [...this.running.values()].filter((bots) => !bots.isStandingBy).length;
  }

  wake(matchID: string): void {
    if (this.isStopped) return;
    if (!this.running.has(matchID)) {
      const forget = () => this.running.delete(matchID);
      this.running.set(matchID, new MatchBots(matchID, this.services, forget));
    }
    void this.running.get(matchID)!.runner.run();
  }

  stop(): void {
    this.isStopped = true;
    for (const bots of this.running.values()) bots.close();
  }
}
