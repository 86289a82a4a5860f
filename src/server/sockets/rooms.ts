import type { Socket } from 'socket.io';
import type { SeatProof } from '../../protocol';
import { hostedGame } from '../catalog';
import type { News } from '../cluster';
import { holds, peopleOf, playerAt, setConnected, type MatchData } from '../match-data';
import { noSuchTable, type Matches, type MatchRef } from '../matches';
import { publicPlayers, toTable } from '../public-view';
import { refused, type Refused } from '../refused';

interface Watcher {
  socket: Socket;
  matchID: string;
  /** `null` for a spectator. */
  proof: SeatProof | null;
}

/** Which of this server's sockets follow which match. Each is sent its own view and no more. */
export class Rooms {
  private readonly watchers = new Map<Socket, Watcher>();
  private readonly rooms = new Map<string, Set<Watcher>>();

  constructor(private readonly matches: Matches) {
    matches.cluster.subscribe((news) => {
      for (const watcher of this.rooms.get(news.matchID) ?? []) this.tell(watcher, news);
    });
  }

  matchOf(socket: Socket): string | undefined {
    return this.watchers.get(socket)?.matchID;
  }

  /** Only while holding the match, so that no move falls between its state and the next news. */
  async enter(watcher: Watcher, data: MatchData): Promise<void> {
    const { socket, matchID, proof } = watcher;
    const { state, log } = await this.matches.store.fetch(matchID, { state: true, log: true });
    const { args } = hostedGame(data.gameName).filterFor(proof?.playerID ?? null, {
      type: 'sync',
      args: [matchID, { state, log, initialState: state, filteredMetadata: publicPlayers(data) }],
    });
    // boardgame.io filters `state` alone: its `initialState` would show every deck and the seed.
    const sync = args[1] as { state: unknown };
    this.remove(socket);
    this.watchers.set(socket, watcher);
    this.rooms.set(matchID, (this.rooms.get(matchID) ?? new Set()).add(watcher));
    socket.emit('sync', matchID, { ...sync, initialState: sync.state });
    socket.emit('table', matchID, toTable(matchID, data));
    await this.markPresence(matchID, data);
  }

  async exit(socket: Socket): Promise<void> {
    const watcher = this.remove(socket);
    if (watcher?.proof) await this.refreshPresence(watcher);
  }

  /** Brings a match's `isConnected` marks into line with the sockets that are here. */
  refreshPresence({ matchID }: MatchRef): Promise<void> {
    return this.matches.cluster.lock(matchID, async () => {
      const data = await this.matches.store.metadata(matchID);
      if (data) await this.markPresence(matchID, data);
    });
  }

  private async markPresence(matchID: string, data: MatchData): Promise<void> {
    const present = [...(this.rooms.get(matchID) ?? [])].map(({ proof }) => proof?.playerID);
    const changed = peopleOf(data).filter(
      ({ id, isConnected = false }) => isConnected !== present.includes(String(id)),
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

  private dismiss(socket: Socket, { problem }: Refused): void {
    this.remove(socket);
    socket.emit('refused', 'sync', problem);
  }

  private tell({ socket, matchID, proof }: Watcher, news: News): void {
    if (news.type === 'closed') return this.dismiss(socket, noSuchTable());
    if (news.type === 'chat') return void socket.emit('chat', matchID, news.message);

    const { data } = news;
    if (proof && !holds(playerAt(data, proof.playerID), proof.credentials)) {
      return this.dismiss(socket, refused('badCredentials', 'You have left this seat.'));
    }
    if (news.type === 'moved') {
      const { args } = hostedGame(data.gameName).filterFor(proof?.playerID ?? null, {
        type: 'update',
        args: [matchID, news.state],
      });
      socket.emit('update', ...args);
    } else {
      socket.emit('matchData', matchID, publicPlayers(data));
    }
    if (news.type === 'changed' || data.gameover) {
      socket.emit('table', matchID, toTable(matchID, data));
    }
  }
}
