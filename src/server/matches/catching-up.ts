// What lets a person catch up: how far they have seen, and the position at which they left.
import type { PastRequest, Seen, SeenRequest } from '../../catch-up-protocol';
import { viewFor, type MatchView } from '../../games/core';
import { furthest } from '../../seen';
import { createYieldQueue } from '../limits/yield-queue';
import { refused } from '../refused';
import { viewerAt } from '../sockets/disclosure';
import { ChatStore } from '../storage/chat-store';
import { authenticate } from './credentials';
import { hostedGame, type StoredState } from './hosted-games';
import type { Matches, MatchRef } from './matches';

/** Nobody else is told, and the match does not count as changed. */
export function noteSeen(matches: Matches, ref: MatchRef, request: SeenRequest): Promise<Seen> {
  return matches.withLock(ref, async (data) => {
    const player = authenticate(data, request);
    player.seen = furthest(player.seen, request);
    await matches.store.setMetadata(ref.matchID, data);
    return player.seen;
  });
}

/** The author of each line that others have said since `reader` last read the chat. */
export async function unreadFrom(matches: Matches, matchID: string, reader: string, seen?: Seen) {
  const lines = await new ChatStore(matches.store.db).lines(matchID, seen?.chat);
  return lines.map(({ author }) => author).filter((author) => author !== reader);
}

const MOVES_AT_A_TIME = 10;
/** Only the first and the last state are stored, so the match is played again, between other work. */
const yieldToMoves = createYieldQueue();

export async function pastView(
  matches: Matches,
  ref: MatchRef,
  { stateID, ...proof }: PastRequest,
): Promise<MatchView> {
  const { hosted, viewer, initialState, log } = await matches.withLock(ref, async (data) => ({
    hosted: hostedGame(data.gameName),
    viewer: viewerAt(data, authenticate(data, proof).id),
    ...(await matches.store.fetch(ref.matchID, { initialState: true, log: true })),
  }));
  let state: StoredState = initialState;
  for (const { action, _stateID } of log) {
    if (_stateID >= stateID) break;
    if (action.type !== 'MAKE_MOVE') continue;
    if (_stateID % MOVES_AT_A_TIME === 0) await yieldToMoves();
    state = hosted.reduce(state, action);
  }
  if (state._stateID !== stateID) throw refused('badRequest', 'This match has had no such state.');
  return viewFor(hosted.descriptor.rules, state.G, viewer);
}
