import type { Socket } from 'socket.io';
import { hidesHands } from '../../games/core';
import { hostedGame, type StoredState } from '../catalog';
import type { Chores } from '../chores';
import type { News } from '../cluster';
import { holds, peopleOf, playerAt, setConnected, type MatchData } from '../match-data';
import { noSuchTable, type Matches } from '../matches';
import { refused } from '../refused';
import { ChatStore } from '../storage/chat-store';
import { emitToAll, sendMatch, sendMove, sendSeats, sendTable, type Watcher } from './broadcast';
import { StandingLogs } from './standing-logs';

/** Marks those who must be shown the match again once its table has filled: see `viewerAt`. */
function noteWithheld(watchers: Watcher[], data: MatchData, { G }: StoredState): void {
  const { rules } = hostedGame(data.gameName).descriptor;
  const isWithheld = !data.started && hidesHands(rules, G);
  for (const watcher of watchers) watcher.lacksHand = isWithheld && watcher.proof !== null;
}

/** Which of this server's sockets follow which match. Each is sent its own view and no more. */
export class Rooms {
  private readonly watchers = new Map<Socket, Watcher>();
  private readonly rooms = new Map<string, Set<Watcher>>();
  private readonly logs: StandingLogs;

  constructor(
    private readonly matches: Matches,
    private readonly chores: Chores,
  ) {
    this.logs = new StandingLogs(matches.store);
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
    return this.watchers.get(socket)?.matchID;
  }

  /** Only while holding the match, so that no move falls between its state and the next news. */
  async enter(watcher: Watcher, data: MatchData): Promise<void> {
    const { socket, matchID } = watcher;
    await this.show([watcher], matchID, data);
    this.remove(socket);
    this.watchers.set(socket, watcher);
    this.rooms.set(matchID, (this.rooms.get(matchID) ?? new Set()).add(watcher));
    // A full disk must not keep anyone from looking at the match.
    await this.markPresence(matchID, data).catch(() => this.refreshLater(matchID));
  }

  async exit(socket: Socket): Promise<void> {
    const watcher = this.remove(socket);
    if (!watcher?.proof) return;
    await this.refreshPresence(watcher.matchID).catch(() => this.refreshLater(watcher.matchID));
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
    this.chores.add(`presence in ${matchID}`, () => this.refreshPresence(matchID));
  }

  private async show(watchers: Watcher[], matchID: string, data: MatchData): Promise<void> {
    const { store } = this.matches;
    const { state } = await store.fetch(matchID, { state: true });
    const log = await this.logs.upTo(matchID, state._stateID);
    const lines = await new ChatStore(store.db).lines(matchID);
    noteWithheld(watchers, data, state);
    for (const watcher of watchers) sendMatch(watcher, { data, state, log, lines });
  }

  private catchUpLater(matchID: string): void {
    this.chores.add(`catch up with ${matchID}`, () => this.catchUp(matchID));
  }

  /** Makes up for missed news by showing everyone the whole match again. */
  private catchUp(matchID: string): Promise<void> {
    return this.matches.cluster.lock(matchID, async () => {
      const data = await this.matches.store.metadata(matchID);
      const staying = this.watchersOf(matchID).filter((watcher) => this.mayStay(watcher, data));
      if (!data) return;
      await this.show(staying, matchID, data);
      // A stock client tells its subscribers of a sync before it has read the sync's seats.
      sendSeats(staying, matchID, data);
      await this.markPresence(matchID, data);
    });
  }

  private watchersOf(matchID: string): Watcher[] {
    return [...(this.rooms.get(matchID) ?? [])];
  }

  private async markPresence(matchID: string, data: MatchData): Promise<void> {
    const here = this.watchersOf(matchID).flatMap(({ proof }) => proof?.credentials ?? []);
    const present = await this.matches.cluster.attend(matchID, here);
    const changed = peopleOf(data).filter(
      ({ credentials, isConnected = false }) => isConnected !== present.includes(credentials!),
    );
    for (const person of changed) setConnected(person, !person.isConnected);
    if (changed.length > 0) await this.matches.save(matchID, data);
  }

  private remove(socket: Socket): Watcher | undefined {
    const watcher = this.watchers.get(socket);
    if (!watcher) return undefined;
    this.watchers.delete(socket);
    const room = this.rooms.get(watcher.matchID)!;
    room.delete(watcher);
    if (room.size === 0) this.rooms.delete(watcher.matchID);
    return watcher;
  }

  /** Sends a watcher away if the match has closed, or the seat is no longer theirs. */
  private mayStay({ socket, matchID, proof }: Watcher, data: MatchData | undefined): boolean {
    if (data && (!proof || holds(playerAt(data, proof.playerID), proof.credentials))) return true;
    const { problem } = data
      ? refused('badCredentials', 'You have left this seat.')
      : noSuchTable();
    this.remove(socket);
    socket.emit('refused', 'sync', problem);
    if (data) this.refreshLater(matchID);
    return false;
  }

  private tell(news: News): void {
    const { matchID } = news;
    const watchers = this.watchersOf(matchID);
    if (news.type === 'chat') return emitToAll(watchers, 'chat', matchID, news.message);
    if (news.type === 'closed') return watchers.forEach((it) => this.mayStay(it, undefined));

    const { data } = news;
    const staying = watchers.filter((watcher) => this.mayStay(watcher, data));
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
