import type { Socket } from 'socket.io';
import { hidesHands } from '../../games/core';
import type { BackgroundJobs } from '../background-jobs';
import { holds } from '../matches/credentials';
import { hostedGame, type StoredState } from '../matches/hosted-games';
import { isSlow, playerAt, type MatchData } from '../matches/match-data';
import { noSuchTable, type Matches } from '../matches/matches';
import { Refused, refused } from '../refused';
import { ChatStore } from '../storage/chat-store';
import type { MatchNotification } from '../storage/cluster';
import { emitToAll, sendMatch, sendMove, sendSeats, sendTable } from './messages';
import type { Presence } from './presence';
import type { Rooms, Subscriber } from './rooms';
import { SyncLogs } from './sync-logs';

function noteWithheld(subscribers: Subscriber[], data: MatchData, { G }: StoredState): void {
  const { rules } = hostedGame(data.gameName).descriptor;
  const isWithheld = !data.started && hidesHands(rules, G);
  for (const it of subscribers) it.lacksHand = isWithheld && it.proof !== null;
}

/** Keeps each subscribed socket up to date: first with the whole match, then with each change. */
export class Subscriptions {
  private readonly logs: SyncLogs;

  constructor(
    private readonly matches: Matches,
    private readonly rooms: Rooms,
    private readonly presence: Presence,
    private readonly jobs: BackgroundJobs,
  ) {
    this.logs = new SyncLogs(matches.store);
    matches.cluster.subscribe((notification) => this.forward(notification));
    matches.cluster.onResume(() => rooms.matchIDs.forEach((matchID) => this.resyncLater(matchID)));
  }

  /** Needs the match's lock, so that no move falls between the sync and the next notification. */
  async subscribe(subscriber: Subscriber, data: MatchData): Promise<void> {
    const { matchID } = subscriber;
    await this.sync([subscriber], matchID, data);
    this.rooms.add(subscriber);
    // A full disk must not keep anyone from looking at the match.
    await this.presence.update(matchID, data).catch(() => this.presence.refreshLater(matchID));
  }

  async unsubscribe(socket: Socket): Promise<void> {
    const subscriber = this.rooms.remove(socket);
    if (!subscriber?.proof) return;
    const { matchID } = subscriber;
    await this.presence.refresh(matchID).catch(() => this.presence.refreshLater(matchID));
  }

  private forward(notification: MatchNotification): void {
    const { type, matchID } = notification;
    const subscribers = this.rooms.subscribersOf(matchID);
    if (subscribers.length === 0) return;
    if (type === 'chat') return emitToAll(subscribers, 'chat', matchID, notification.message);
    if (type === 'closed') return this.evict(subscribers, noSuchTable());

    const { data } = notification;
    const staying = this.evictUnseated(matchID, data);
    if (type === 'moved') {
      noteWithheld(staying, data, notification.state);
      sendMove(staying, matchID, data, notification.state);
      if (data.gameover || isSlow(data)) sendTable(staying, matchID, data);
      return;
    }
    // The hands come first, so that nobody hears of the start without theirs.
    const isHandDue = data.started && staying.some((it) => it.lacksHand);
    if (isHandDue || notification.missedMove) this.resyncLater(matchID);
    else sendSeats(staying, matchID, data);
  }

  private async sync(subscribers: Subscriber[], matchID: string, data: MatchData): Promise<void> {
    const { store } = this.matches;
    const { state } = await store.fetch(matchID, { state: true });
    const log = await this.logs.upTo(matchID, state._stateID, data.logEdits);
    const lines = await new ChatStore(store.db).lines(matchID);
    noteWithheld(subscribers, data, state);
    for (const subscriber of subscribers) sendMatch(subscriber, { data, state, log, lines });
  }

  private resyncLater(matchID: string): void {
    this.jobs.add(`resync ${matchID}`, () =>
      this.resync(matchID).catch((error) => {
        if (!(error instanceof Refused)) throw error;
        this.evict(this.rooms.subscribersOf(matchID), error);
      }),
    );
  }

  /** Makes up for missed notifications by sending everyone the whole match again. */
  private resync(matchID: string): Promise<void> {
    return this.matches.withLock({ matchID }, async (data) => {
      const staying = this.evictUnseated(matchID, data);
      await this.sync(staying, matchID, data);
      // A stock client tells its own listeners of a sync before it has read the sync's seats.
      sendSeats(staying, matchID, data);
      await this.presence.update(matchID, data);
    });
  }

  /** Evicts those whose seat is no longer theirs, and returns the rest. */
  private evictUnseated(matchID: string, data: MatchData): Subscriber[] {
    const unseated = this.rooms
      .subscribersOf(matchID)
      .filter(({ proof }) => proof && !holds(playerAt(data, proof.playerID), proof.credentials));
    if (unseated.length > 0) {
      this.evict(unseated, refused('badCredentials', 'You have left this seat.'));
      this.presence.refreshLater(matchID);
    }
    return this.rooms.subscribersOf(matchID);
  }

  private evict(subscribers: Subscriber[], { problem }: Refused): void {
    for (const { socket } of subscribers) {
      this.rooms.remove(socket);
      socket.emit('refused', 'sync', problem);
      // As after a failed sync: the client reconnects, perhaps to a server that can help it.
      if (problem.code === 'serverError') socket.conn.close();
    }
  }
}
