import { botsOf } from '../matches/match-data';
import { Crew, type CrewParts } from './crew';

/** Wakes a match's bots whenever it changes. A match whose bots are resting costs no memory. */
export class BotSeats {
  private readonly crews = new Map<string, Crew>();
  private stopped = false;

  constructor(private readonly parts: CrewParts) {
    parts.matches.cluster.subscribe((news) => {
      if (news.type === 'chat') return;
      if (news.type !== 'closed' && botsOf(news.data).length > 0) this.wake(news.matchID);
      this.crews.get(news.matchID)?.hear(news);
    });
  }

  /** How many matches have bots at work here. */
  get size(): number {
    return [...this.crews.values()].filter((crew) => !crew.isStandingBy).length;
  }

  wake(matchID: string): void {
    this.crews.get(matchID)?.nudge();
    if (this.stopped || this.crews.has(matchID)) return;
    const crew = new Crew(matchID, this.parts);
    this.crews.set(matchID, crew);
    void crew.work(() => this.crews.delete(matchID));
  }

  stop(): void {
    this.stopped = true;
    for (const crew of this.crews.values()) crew.dismiss();
  }
}
