import type { Socket } from 'socket.io';
import { hidesHands } from '../../games/core';
import type { BackgroundJobs } from '../background-jobs';
import { setConnected } from '../clocks/absence';
import { holds } from '../matches/credentials';
import { hostedGame, type StoredState } from '../matches/hosted-games';
import { peopleOf, playerAt, type MatchData } from '../matches/match-data';
import { noSuchTable, type Matches } from '../matches/matches';
import { refused } from '../refused';
import { ChatStore } from '../storage/chat-store';
import type { MatchNotification } from '../storage/cluster';
import { emitToAll, sendMatch, sendMove, sendSeats, sendTable, type Subscriber } from './broadcast';
import { SyncLogs } from './sync-logs';

/** Marks those who must be shown the match again once its table has filled: see `viewerAt`. */
function noteWithheld(subscribers: Subscriber[], data: MatchData, { G }: StoredState): void {
  const { rules } = hostedGame(data.gameName).descriptor;
  const isWithheld = !data.started && hidesHands(rules, G);
  for (const subscriber of subscribers)
    subscriber.lacksHand = isWithheld && subscriber.proof !== null;
}

/** Which of this server's sockets follow which match. Each is sent its own view and no more. */
export class Rooms {
  private readonly subscribers = new Map<Socket, Subscriber>();
  private readonly rooms = new Map<string, Set<Subscriber>>();
  private readonly logs: SyncLogs;

  constructor(
    private readonly matches: Matches,
    private readonly jobs: BackgroundJobs,
  ) {
    this.logs = new SyncLogs(matches.store);
    matches.cluster.subscribe((news) => {
      if (this.rooms.has(news.matchID)) this.tell(news);
    });
    matches.cluster.onResume(() => {
      for (const matchID of this.rooms.keys()) this.catchUpLater(matchID);
    });
  }

  /** How many matches are being followed. */
  get size(): number {
    return this.rooms.size;
  }

  matchOf(socket: Socket): string | undefined {
    return this.subscribers.get(socket)?.matchID;
  }

  /** Only while holding the match, so that no move falls between its state and the next news. */
  async enter(subscriber: Subscriber, data: MatchData): Promise<void> {
    const { socket, matchID } = subscriber;
    await this.show([subscriber], matchID, data);
    this.remove(socket);
    this.subscribers.set(socket, subscriber);
    this.rooms.set(matchID, (this.rooms.get(matchID) ?? new Set()).add(subscriber));
    // A full disk must not keep anyone from looking at the match.
    await this.markPresence(matchID, data).catch(() => this.refreshLater(matchID));
  }

  async exit(socket: Socket): Promise<void> {
    const subscriber = this.remove(socket);
    if (!subscriber?.proof) return;
    await this.refreshPresence(subscriber.matchID).catch(() =>
      this.refreshLater(subscriber.matchID),
    );
  }

  /** Brings a match's `isConnected` marks into line with the sockets of every server. */
  refreshPresence(matchID: string): Promise<MatchData | undefined> {
    return this.matches.cluster.lock(matchID, async () => {
      const data = await this.matches.store.metadata(matchID);
      if (data) await this.markPresence(matchID, data);
      return data;
    });
  }

  private refreshLater(matchID: string): void {
    this.jobs.add(`presence in ${matchID}`, () => this.refreshPresence(matchID));
  }

  private async show(subscribers: Subscriber[], matchID: string, data: MatchData): Promise<void> {
    const { store } = this.matches;
    const { state } = await store.fetch(matchID, { state: true });
    const log = await this.logs.upTo(matchID, state._stateID);
    const lines = await new ChatStore(store.db).lines(matchID);
    noteWithheld(subscribers, data, state);
    for (const subscriber of subscribers) sendMatch(subscriber, { data, state, log, lines });
  }

  private catchUpLater(matchID: string): void {
    this.jobs.add(`catch up with ${matchID}`, () => this.catchUp(matchID));
  }

  /** Makes up for missed news by showing everyone the whole match again. */
  private catchUp(matchID: string): Promise<void> {
    return this.matches.cluster.lock(matchID, async () => {
      const data = await this.matches.store.metadata(matchID);
      const staying = this.subscribersOf(matchID).filter((subscriber) =>
        this.mayStay(subscriber, data),
      );
      if (!data) return;
      await this.show(staying, matchID, data);
      // A stock client tells its subscribers of a sync before it has read the sync's seats.
      sendSeats(staying, matchID, data);
      await this.markPresence(matchID, data);
    });
  }

  private subscribersOf(matchID: string): Subscriber[] {
    return [...(this.rooms.get(matchID) ?? [])];
  }

  private async markPresence(matchID: string, data: MatchData): Promise<void> {
    const here = this.subscribersOf(matchID).flatMap(({ proof }) => proof?.credentials ?? []);
    const present = await this.matches.cluster.syncPresence(matchID, here);
    const changed = peopleOf(data).filter(
      ({ credentials, isConnected = false }) => isConnected !== present.includes(credentials!),
    );
    for (const person of changed) setConnected(person, !person.isConnected);
    if (changed.length > 0) await this.matches.save(matchID, data);
  }

  private remove(socket: Socket): Subscriber | undefined {
    const subscriber = this.subscribers.get(socket);
    if (!subscriber) return undefined;
    this.subscribers.delete(socket);
    const room = this.rooms.get(subscriber.matchID)!;
    room.delete(subscriber);
    if (room.size === 0) this.rooms.delete(subscriber.matchID);
    return subscriber;
  }

  /** Sends a subscriber away if the match has closed, or the seat is no longer theirs. */
  private mayStay({ socket, matchID, proof }: Subscriber, data: MatchData | undefined): boolean {
    if (data && (!proof || holds(playerAt(data, proof.playerID), proof.credentials))) return true;
    const { problem } = data
      ? refused('badCredentials', 'You have left this seat.')
      : noSuchTable();
    this.remove(socket);
    socket.emit('refused', 'sync', problem);
    if (data) this.refreshLater(matchID);
    return false;
  }

  private tell(news: MatchNotification): void {
    const { matchID } = news;
    const subscribers = this.subscribersOf(matchID);
    if (news.type === 'chat') return emitToAll(subscribers, 'chat', matchID, news.message);
    if (news.type === 'closed') return subscribers.forEach((it) => this.mayStay(it, undefined));

    const { data } = news;
    const staying = subscribers.filter((subscriber) => this.mayStay(subscriber, data));
    if (news.type === 'moved') {
      noteWithheld(staying, data, news.state);
      sendMove(staying, matchID, data, news.state);
      if (data.gameover) sendTable(staying, matchID, data);
      return;
    }
    // The hands come first, so that nobody hears of the start without theirs.
    if (data.started && staying.some((it) => it.lacksHand)) this.catchUpLater(matchID);
    else sendSeats(staying, matchID, data);
  }
}
