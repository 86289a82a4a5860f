import type { Socket } from 'socket.io';
import type { ChatHistory } from '../../protocol';
import { hostedGame } from '../catalog';
import type { Chores } from '../chores';
import type { News } from '../cluster';
import { authorOf, holds, peopleOf, playerAt, setConnected, type MatchData } from '../match-data';
import { noSuchTable, type Matches } from '../matches';
import { publicPlayers, toTable } from '../public-view';
import { refused } from '../refused';
import { ChatStore } from '../storage/chat-store';
import { emitToAll, sendMove, type Watcher } from './broadcast';

/** Which of this server's sockets follow which match. Each is sent its own view and no more. */
export class Rooms {
  private readonly watchers = new Map<Socket, Watcher>();
  private readonly rooms = new Map<string, Set<Watcher>>();

  constructor(
    private readonly matches: Matches,
    private readonly chores: Chores,
  ) {
    matches.cluster.subscribe((news) => {
      if (this.rooms.has(news.matchID)) this.tell(news);
    });
    matches.cluster.onResume(() => {
      for (const matchID of this.rooms.keys()) {
        chores.add(`catch up with ${matchID}`, () => this.catchUp(matchID));
      }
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
    const { state, log } = await store.fetch(matchID, { state: true, log: true });
    const lines = await new ChatStore(store.db).lines(matchID);
    for (const { socket, proof } of watchers) {
      const { args } = hostedGame(data.gameName).filterFor(proof?.playerID ?? null, {
        type: 'sync',
        args: [matchID, { state, log, initialState: state, filteredMetadata: publicPlayers(data) }],
      });
      // boardgame.io filters `state` alone: its `initialState` would show every deck and the seed.
      const sync = args[1] as { state: unknown };
      socket.emit('sync', matchID, { ...sync, initialState: sync.state });
      socket.emit('table', matchID, toTable(matchID, data));
      const history: ChatHistory = { lines, you: proof && authorOf(proof.credentials) };
      socket.emit('chatHistory', matchID, history);
    }
  }

  /** Makes up for missed news by showing everyone the whole match again. */
  private catchUp(matchID: string): Promise<void> {
    return this.matches.cluster.lock(matchID, async () => {
      const data = await this.matches.store.metadata(matchID);
      const staying = this.watchersOf(matchID).filter((watcher) => this.mayStay(watcher, data));
      if (!data) return;
      await this.show(staying, matchID, data);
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
    if (news.type === 'moved') sendMove(staying, hostedGame(data.gameName), matchID, news.state);
    else emitToAll(staying, 'matchData', matchID, publicPlayers(data));
    if (news.type === 'changed' || data.gameover) {
      emitToAll(staying, 'table', matchID, toTable(matchID, data));
    }
  }
}
