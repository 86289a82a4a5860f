import {
  isDraft,
  isFresh,
  validateMove,
  toAction,
  viewFor,
  wordRefusal,
  type MatchMove,
  type Seat,
} from '../../games/core';
import { whyPastLimit } from '../../games/core/move-limit';
import { clockAfter } from '../clocks/waits';
import { noticeQueries } from '../notices/queue';
import { Refused, refused } from '../refused';
import { hostedGame, type StoredState } from './hosted-games';
import { withLineup } from './lineup';
import type { MatchData } from './match-data';
import type { Matches } from './matches';

export interface MoveRequest {
  matchID: string;
  seat: Seat;
  /** The state on which the move was decided. */
  stateID: number;
  name: string;
  args: unknown;
  /** The seat's person sent it. Otherwise a bot or the server moves for the seat. */
  isByPerson?: boolean;
}

/** Needs the match's lock. Every move takes this path. Returns the new state. */
export async function makeMove(matches: Matches, request: MoveRequest, before: MatchData) {
  const { matchID, seat, stateID, name, args } = request;
  const hosted = hostedGame(before.gameName);
  const { rules } = hosted.descriptor;
  const { state: old } = await matches.store.fetch(matchID, { state: true });
  if (!before.started && !isDraft(old.G)) {
    throw refused('notStarted', 'The game starts once every seat is filled.');
  }
  if (!isFresh(old, stateID)) {
    throw refused('staleState', 'Another move came first, so yours was not made.');
  }

  // Judged on the whole state, a guess at a hidden card would be answered with the truth.
  const view = viewFor(rules, old.G, seat);
  const verdict = validateMove(rules, view, seat, name, args);
  if (verdict.refusal) {
    const nameOf = (named: Seat) => before.players[named]?.name ?? hosted.translator.nameOf(named);
    const translator = { ...hosted.translator, nameOf };
    const message = wordRefusal(hosted.descriptor, translator, view, verdict.refusal);
    throw new Refused({ ...verdict.refusal, message });
  }

  const attempt = { stateID: old._stateID, view, seat, move: verdict.move };
  const limit = whyPastLimit(hosted.descriptor, { ...attempt, isBot: !!before.players[seat].bot });
  if (limit) {
    throw refused(
      'tooLarge',
      wordRefusal(hosted.descriptor, hosted.translator, view, limit),
      limit,
    );
  }

  const reduced: StoredState = hosted.reduce(old, toAction(seat, verdict.move));
  if (reduced._stateID === old._stateID) {
    throw new Error(`The rules allow ${name} for seat ${seat}, but the game refused it.`);
  }
  const state = withLineup(reduced, before);
  const clock = clockAfter({ before, after: before, G: state.G, isMove: true });
  const data = { ...before, clock, gameover: state.ctx.gameover, updatedAt: Date.now() };
  // It names a person, and a finished match is kept for good.
  if (data.gameover) delete data.pause;
  const notices = noticeQueries(matches.store.db, matchID, {
    before: { data: before, state: old },
    after: { data, state },
    mover: request.isByPerson ? seat : undefined,
  });
  await matches.store.setState(matchID, state, state.deltalog, data, notices);
  // The caller may make another move with `before`.
  before.clock = clock;
  await matches.cluster.publish({ type: 'moved', matchID, data, state });
  return state;
}

export type SeatMove = [Seat, MatchMove];

/** Needs the match's lock. Makes moves on behalf of seats, from `stateID` on, while the game lasts. */
export async function makeMoves(
  matches: Matches,
  { matchID, stateID }: Pick<MoveRequest, 'matchID' | 'stateID'>,
  moves: SeatMove[],
  data: MatchData,
): Promise<void> {
  for (const [seat, { name, ...args }] of moves) {
    const state = await makeMove(matches, { matchID, stateID, seat, name, args }, data);
    if (state.ctx.gameover) return;
    stateID = state._stateID;
  }
}
