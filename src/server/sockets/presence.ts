import type { BackgroundJobs } from '../background-jobs';
import { setConnected } from '../clocks/absence';
import { holderOf } from '../matches/credentials';
import { peopleOf, type MatchData } from '../matches/match-data';
import type { Matches } from '../matches/matches';
import type { Rooms } from './rooms';

/** Keeps the players' `isConnected` in line with the sockets of every server. */
export class Presence {
  constructor(
    private readonly matches: Matches,
    private readonly rooms: Rooms,
    private readonly jobs: BackgroundJobs,
  ) {}

  /** Needs the match's lock. */
  async update(matchID: string, data: MatchData): Promise<void> {
    const here = this.rooms
      .subscribersOf(matchID)
      .flatMap(
        ({ proof }) => (proof && holderOf(data, proof.credentials)?.credentials!.holder) ?? [],
      );
    const present = await this.matches.cluster.syncPresence(matchID, here);
    const changed = peopleOf(data).filter(
      ({ credentials, isConnected = false }) =>
        isConnected !== present.includes(credentials!.holder),
    );
    for (const person of changed) setConnected(person, !person.isConnected);
    if (changed.length > 0) await this.matches.save(matchID, data);
  }

  /** As `update`, taking the lock. Returns the metadata, unless the match has closed. */
  refresh(matchID: string): Promise<MatchData | undefined> {
    return this.matches.withLockIfFound(matchID, async (data) => {
      await this.update(matchID, data);
      return data;
    });
  }

  refreshLater(matchID: string): void {
    this.jobs.add(`presence in ${matchID}`, () => this.refresh(matchID));
  }
}
