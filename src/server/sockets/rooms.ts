import type { Socket } from 'socket.io';
import type { SeatProof } from '../../protocol';

export interface Subscriber {
  socket: Socket;
  matchID: string;
  /** `null` for a spectator. */
  proof: SeatProof | null;
  /** The seat's hand was withheld, because the table had not filled: see `viewerAt`. */
  lacksHand?: boolean;
}

/** Which of this server's sockets follow which match. A socket follows one at most. */
export class Rooms {
  private readonly bySocket = new Map<Socket, Subscriber>();
  private readonly byMatch = new Map<string, Set<Subscriber>>();

  /** The matches that are being followed. */
  get matchIDs(): string[] {
    return [...this.byMatch.keys()];
  }

  matchOf(socket: Socket): string | undefined {
    return this.bySocket.get(socket)?.matchID;
  }

  subscribersOf(matchID: string): Subscriber[] {
    return [...(this.byMatch.get(matchID) ?? [])];
  }

  add(subscriber: Subscriber): void {
    const { socket, matchID } = subscriber;
    this.remove(socket);
    this.bySocket.set(socket, subscriber);
    this.byMatch.set(matchID, (this.byMatch.get(matchID) ?? new Set()).add(subscriber));
  }

  remove(socket: Socket): Subscriber | undefined {
    const subscriber = this.bySocket.get(socket);
    if (!subscriber) return undefined;
    this.bySocket.delete(socket);
    const room = this.byMatch.get(subscriber.matchID)!;
    room.delete(subscriber);
    if (room.size === 0) this.byMatch.delete(subscriber.matchID);
    return subscriber;
  }
}
