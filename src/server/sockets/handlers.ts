import type { Socket } from 'socket.io';
import { z } from 'zod';
import { TEXT_LIMITS } from '../../text-limits';
import { markBack, unheardSince } from '../clocks/absence';
import { credentials, playerID, smallJson } from '../input';
import { rateKey, type RateLimit } from '../limits/rates';
import { createYieldQueue } from '../limits/yield-queue';
import { addressHash } from '../lobby/removals';
import { authenticate, authorAt } from '../matches/credentials';
import type { Matches } from '../matches/matches';
import { makeMove } from '../matches/moves';
import { checked, refused } from '../refused';
import { ChatStore } from '../storage/chat-store';
import type { Rooms } from './rooms';
import type { Subscriptions } from './subscriptions';

export interface Connection {
  socket: Socket;
  /** The game whose namespace the socket is in. */
  game: string;
  matches: Matches;
  rooms: Rooms;
  subscriptions: Subscriptions;
  rateLimit: RateLimit;
  proxies: number;
}

/** Takes the arguments of a stock event. What it returns goes into the acknowledgement. */
export type Handler = (connection: Connection, ...args: unknown[]) => Promise<object | void>;

const syncMessage = z.object({ matchID: z.string(), playerID: playerID.nullish(), credentials });

/** A sync is the costliest message, so however many are waiting, moves get in between them. */
const yieldToMoves = createYieldQueue();

const sync: Handler = async (connection, ...args) => {
  const { socket, game, matches, rooms, subscriptions, rateLimit, proxies } = connection;
  await rateLimit('syncs', socket.request);
  const message = { matchID: args[0], playerID: args[1], credentials: args[2] };
  const { matchID, playerID, credentials } = checked(syncMessage, message);
  const proof = typeof playerID === 'string' ? { playerID, credentials } : null;
  if (rooms.matchOf(socket) !== matchID) await subscriptions.unsubscribe(socket);
  const sender = rateKey(socket.request, proxies);
  await yieldToMoves(sender);
  await matches.withLock({ matchID, game }, async (data) => {
    const player = proof && authenticate(data, proof);
    // For a seat that came by a rematch or a quick match. `Presence` saves the address.
    if (player) player.address ??= addressHash(matchID, sender);
    // A first socket ends an absence through `Presence`. This ends one of a tab that sat idle.
    if (player?.isConnected && unheardSince(player)) {
      markBack(player);
      await matches.save(matchID, data);
    }
    await subscriptions.subscribe({ socket, matchID, proof }, data);
  });
};

const updateMessage = z
  .object({
    // The reducer would obey any other action too: a reset, or an event that ends the game.
    action: z.object({
      type: z.literal('MAKE_MOVE'),
      payload: z.object({
        type: z.string(),
        args: z.array(z.unknown()).nullish(),
        playerID,
        credentials,
      }),
    }),
    stateID: z.int(),
    matchID: z.string(),
    playerID,
  })
  .refine(
    ({ action, playerID }) => action.payload.playerID === playerID,
    'A move must be made by the seat that sends it',
  );

const update: Handler = async ({ game, matches }, ...args) => {
  const message = { action: args[0], stateID: args[1], matchID: args[2], playerID: args[3] };
  const { action, stateID, matchID } = checked(updateMessage, message);
  const { payload } = action;
  const move = { matchID, stateID, name: payload.type, args: payload.args?.[0] };
  return matches.withLock({ matchID, game }, async (data) => {
    const player = authenticate(data, payload);
    if (unheardSince(player)) {
      markBack(player);
      await matches.save(matchID, data);
    }
    const state = await makeMove(matches, { ...move, seat: player.id, isByPerson: true }, data);
    return { stateID: state._stateID };
  });
};

const chatMessage = z.object({
  matchID: z.string(),
  message: z.object({
    id: z.string().max(40),
    sender: playerID,
    payload: smallJson(TEXT_LIMITS.chat),
  }),
  credentials,
});

const chat: Handler = async ({ socket, game, matches, rooms, rateLimit }, ...args) => {
  await rateLimit('chats', socket.request);
  const sent = { matchID: args[0], message: args[1], credentials: args[2] };
  const { matchID, message, credentials } = checked(chatMessage, sent);
  await matches.withLock({ matchID, game }, async (data) => {
    const { name } = authenticate(data, { playerID: message.sender, credentials });
    if (rooms.matchOf(socket) !== matchID) {
      throw refused('badRequest', 'Only a socket that has synced with a match can chat in it.');
    }
    const said = {
      ...message,
      name: name!,
      author: authorAt(data, message.sender),
      at: Date.now(),
    };
    const line = await new ChatStore(matches.store.db).add(matchID, said);
    await matches.cluster.publish({ type: 'chat', matchID, message: line });
  });
};

export const HANDLERS = new Map(Object.entries({ sync, update, chat }));
