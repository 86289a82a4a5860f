import type { Logger } from 'pino';
import type { MatchData } from '../matches/match-data';
import type { Matches } from '../matches/matches';
import { makeMoves } from '../matches/moves';
import type { MatchNotification } from '../storage/cluster';
import { couldStall, nextDeadline } from './deadlines';

const RETRY_AFTER = 5000;

/**
 * Keeps absent people from stalling a match. A timer only prompts a check: what is due is read from
 * the stored match under its lock, so any number of servers may check at once.
 */
export class AbsenceTimers {
  private readonly timers = new Map<string, NodeJS.Timeout>();
  private stopped = false;

  constructor(
    private readonly matches: Matches,
    private readonly log: Logger,
  ) {
    matches.cluster.subscribe((notification) => this.onNotification(notification));
  }

  /** Checks a match soon, since its timer may be missing or out of date. */
  recheck(matchID: string, data: MatchData): void {
    this.schedule(matchID, couldStall(data) ? 0 : undefined);
  }

  stop(): void {
    this.stopped = true;
    for (const timer of this.timers.values()) clearTimeout(timer);
  }

  private onNotification(notification: MatchNotification): void {
    const { type, matchID } = notification;
    if (type === 'closed') this.schedule(matchID, undefined);
    if (type === 'changed') this.recheck(matchID, notification.data);
    if (type === 'moved') {
      const { data, state } = notification;
      this.schedule(matchID, couldStall(data) ? nextDeadline(data, state.G)?.at : undefined);
    }
  }

  private schedule(matchID: string, at: number | undefined): void {
    clearTimeout(this.timers.get(matchID));
    this.timers.delete(matchID);
    if (at === undefined || this.stopped) return;
    const onTimeout = () => {
      this.timers.delete(matchID);
      this.enforce(matchID).catch((err) => {
        if (!this.stopped) this.log.error({ err, matchID }, 'An absence could not be seen to');
        this.schedule(matchID, Date.now() + RETRY_AFTER);
      });
    };
    this.timers.set(matchID, setTimeout(onTimeout, Math.max(0, at - Date.now())));
  }

  private enforce(matchID: string): Promise<void> {
    const { matches } = this;
    return matches.withLockIfFound(matchID, async (data) => {
      if (!couldStall(data)) return;
      const { state } = await matches.store.fetch(matchID, { state: true });
      const deadline = nextDeadline(data, state.G);
      if (!deadline || deadline.at > Date.now()) return this.schedule(matchID, deadline?.at);

      const { seat } = deadline;
      if ('mark' in deadline) {
        Object.assign(data.players[seat], deadline.mark);
        return matches.save(matchID, data);
      }
      await makeMoves(matches, { matchID, stateID: state._stateID }, [[seat, deadline.move]], data);
    });
  }
}
