import type { Logger } from 'pino';
import { isInWindow, viewFor, waitingFor, type MatchState, type Seat } from '../../games/core';
import { TIMES } from '../../protocol';
import { hostedGame } from '../matches/hosted-games';
import { peopleOf, playersOf, type MatchData, type Player } from '../matches/match-data';
import type { Matches } from '../matches/matches';
import { makeMove } from '../matches/moves';
import type { MatchNotification } from '../storage/cluster';
import { awayLimit, passAt, unheardSince } from './absence';

const RETRY_AFTER = 5000;

/** Something to do about a seat that keeps the others waiting: to mark it, or else to pass. */
interface Duty {
  at: number;
  seat: Seat;
  mark?: Pick<Player, 'awaySince' | 'silentSince'>;
}

/** Somebody who plays with bots alone keeps nobody waiting. */
const couldStall = (data: MatchData) =>
  data.started &&
  !data.gameover &&
  peopleOf(data).length > 0 &&
  playersOf(data).filter(({ bot, credentials }) => credentials || !bot).length > 1;

function nextDuty(data: MatchData, G: MatchState): Duty | undefined {
  const { rules } = hostedGame(data.gameName).descriptor;
  const duties = waitingFor(rules, G).flatMap((seat): Duty | [] => {
    const player = data.players[seat];
    if (player.bot || !peopleOf(data).some(({ id }) => id !== seat)) return [];
    const inWindow = isInWindow(rules, G, seat);
    const unheard = unheardSince(player);
    const isSecret = inWindow && !waitingFor(rules, viewFor(rules, G, null)).includes(seat);
    if (inWindow && (!player.name || unheard)) {
      // Everyone can read each absentee's time, so passing at the holder's own would name them.
      const others = isSecret ? peopleOf(data).map(({ awaySince }) => awaySince) : [];
      return {
        seat,
        at: Math.max(...[unheard, ...others].map((since) => passAt(data, since) ?? 0)),
      };
    }
    if (!player.name || player.awaySince) return [];

    // An open tab is no proof of a person.
    const since = Math.max(data.updatedAt, player.backAt ?? 0);
    if (!inWindow) return { seat, at: since + awayLimit(data), mark: { awaySince: since } };
    const at = since + TIMES.windowSilence;
    // Showing them as away would tell whom the window waits for.
    return { seat, at, mark: isSecret ? { silentSince: at } : { awaySince: at } };
  });
  return duties.sort((a, b) => a.at - b.at)[0];
}

/**
 * Keeps absent people from stalling a match. A timer is only a reminder to look: what is due is
 * read from the stored match while holding it, so any number of servers may look at once.
 */
export class AbsenceTimers {
  private readonly timers = new Map<string, NodeJS.Timeout>();
  private stopped = false;

  constructor(
    private readonly matches: Matches,
    private readonly log: Logger,
  ) {
    matches.cluster.subscribe((news) => this.hear(news));
  }

  /** For a match whose news this server may have missed. */
  notice(matchID: string, data: MatchData): void {
    this.remind(matchID, couldStall(data) ? 0 : undefined);
  }

  stop(): void {
    this.stopped = true;
    for (const timer of this.timers.values()) clearTimeout(timer);
  }

  private hear(news: MatchNotification): void {
    if (news.type === 'closed') this.remind(news.matchID, undefined);
    if (news.type === 'changed') this.notice(news.matchID, news.data);
    if (news.type === 'moved') {
      const duty = couldStall(news.data) ? nextDuty(news.data, news.state.G) : undefined;
      this.remind(news.matchID, duty?.at);
    }
  }

  private remind(matchID: string, at: number | undefined): void {
    clearTimeout(this.timers.get(matchID));
    this.timers.delete(matchID);
    if (at === undefined || this.stopped) return;
    const look = () => {
      this.timers.delete(matchID);
      this.look(matchID).catch((err) => {
        if (!this.stopped) this.log.error({ err, matchID }, 'An absence could not be seen to');
        this.remind(matchID, Date.now() + RETRY_AFTER);
      });
    };
    this.timers.set(matchID, setTimeout(look, Math.max(0, at - Date.now())));
  }

  private look(matchID: string): Promise<void> {
    const { matches } = this;
    return matches.cluster.lock(matchID, async () => {
      const data = await matches.store.metadata(matchID);
      if (!data || !couldStall(data)) return;
      const { state } = await matches.store.fetch(matchID, { state: true });
      const duty = nextDuty(data, state.G);
      if (!duty || duty.at > Date.now()) return this.remind(matchID, duty?.at);

      if (duty.mark) {
        Object.assign(data.players[duty.seat], duty.mark);
        return matches.save(matchID, data);
      }
      const pass = { matchID, stateID: state._stateID, name: 'pass', args: {} };
      await makeMove(matches, { ...pass, seat: duty.seat }, data);
    });
  }
}
