// The moves that the server makes for a seat when its holder changes.
import { chooseRole, isDraft, type MatchMove, type Seat } from '../../games/core';
import { whyPastLimit } from '../../games/core/move-limit';
import { hostedGame, type StoredState } from '../matches/hosted-games';
import { stoodInFor } from '../matches/lineup';
import { botsOf, freeSeatsOf, type MatchData } from '../matches/match-data';
import type { Matches, MatchRef } from '../matches/matches';
import { makeMoves, type SeatMove } from '../matches/moves';

function withdrawals(data: MatchData, { G, _stateID }: StoredState, seat: Seat): MatchMove[] {
  if (isDraft(G) || G.result) return [];
  const { descriptor } = hostedGame(data.gameName);
  return (descriptor.rules.withdrawals?.(G, seat) ?? []).filter(
    (move) => !whyPastLimit(descriptor, { stateID: _stateID, view: G, seat, move, isBot: false }),
  );
}

/**
 * Needs the match's lock. Takes back whatever a seat has agreed to in advance, so that its next
 * holder is not bound by it.
 */
export async function withdrawAgreements(
  matches: Matches,
  matchID: string,
  data: MatchData,
  seat: Seat,
): Promise<void> {
  if (!data.started) return;
  const { state } = await matches.store.fetch(matchID, { state: true });
  const moves = withdrawals(data, state, seat).map((move): SeatMove => [seat, move]);
  await makeMoves(matches, { matchID, stateID: state._stateID }, moves, data);
}

/**
 * A log without lineups does not say whether a seat's agreements are its person's or their
 * stand-in's, so the person is asked again.
 */
export async function withdrawUnattributed(matches: Matches, matchID: string, known: MatchData) {
  for (const { id: seat } of botsOf(known).filter(({ id }) => stoodInFor(known, id))) {
    await matches.withLockIfFound(matchID, async (data) => {
      const log = await matches.store.log(matchID);
      const last = log.findLast(({ action }) => action.payload.playerID === String(seat));
      if (last && !last.metadata?.lineup) await withdrawAgreements(matches, matchID, data, seat);
    });
  }
}

/**
 * Needs the match's lock, and comes before `after` is saved. Nobody could choose the role of an
 * empty seat, and the game could be dealt before a newcomer had a say.
 */
export async function giveBackRoles(
  matches: Matches,
  matchID: string,
  { before, after }: Record<'before' | 'after', MatchData>,
): Promise<void> {
  const emptied = freeSeatsOf(after).filter(({ id }) => before.players[id].name);
  if (emptied.length === 0) return;
  const { G, _stateID: stateID } = (await matches.store.fetch(matchID, { state: true })).state;
  if (!isDraft(G)) return;
  const moves = emptied
    .filter(({ id }) => G.picks[id] !== null)
    .map(({ id }): SeatMove => [id, chooseRole(null)]);
  await makeMoves(matches, { matchID, stateID }, moves, before);
}

/** As `Matches.change`, for an `edit` that may empty a seat. */
export function changeSeats(matches: Matches, ref: MatchRef, edit: (data: MatchData) => void) {
  return matches.change(ref, async (data) => {
    const before = structuredClone(data);
    edit(data);
    await giveBackRoles(matches, ref.matchID, { before, after: data });
    return data;
  });
}
