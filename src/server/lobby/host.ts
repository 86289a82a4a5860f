// What only a table's host may do.
import { chooseRole, chooseStarter, isDraft, type Draft, type Seat } from '../../games/core';
import type { MoveSeatRequest, ReadmitRequest, SeatProof } from '../../protocol';
import { authenticate } from '../matches/credentials';
import { hostOf, playerAt, type MatchData } from '../matches/match-data';
import type { Matches, MatchRef } from '../matches/matches';
import { makeMoves, type SeatMove } from '../matches/moves';
import { refused } from '../refused';
import { readmit, remove } from './removals';
import { stopKeeping, swapSeats } from './seats';

function checkHost(data: MatchData, proof: SeatProof): void {
  if (authenticate(data, proof).id !== hostOf(data)) {
    throw refused('notHost', 'Only the table’s host can do that.');
  }
}

/** `edit` changes the seats, and returns the moves that bring the role draft into line. */
function rearrange(
  matches: Matches,
  ref: MatchRef,
  proof: SeatProof,
  edit: (data: MatchData, draft: Draft | null) => SeatMove[],
): Promise<MatchData> {
  const { matchID } = ref;
  return matches.withLock(ref, async (before) => {
    checkHost(before, proof);
    const { state } = await matches.store.fetch(matchID, { state: true });
    const draft = isDraft(state.G) ? state.G : null;
    if (before.started && !draft) throw refused('alreadyStarted', 'The game has begun.');

    const data = { ...structuredClone(before), updatedAt: Date.now() };
    await makeMoves(matches, { matchID, stateID: state._stateID }, edit(data, draft), before);
    await matches.save(matchID, data);
    return data;
  });
}

/** Both seats give up their choices first, so that the exchange never deals the game. */
function exchangePicks({ picks, starter }: Draft, a: Seat, b: Seat): SeatMove[] {
  const moves: SeatMove[] = [
    [a, chooseRole(null)],
    [b, chooseRole(null)],
    [a, chooseRole(picks[b])],
    [b, chooseRole(picks[a])],
  ];
  if (starter === a || starter === b) moves.push([a, chooseStarter(starter === a ? b : a)]);
  return moves;
}

export const moveSeat = (
  matches: Matches,
  ref: MatchRef,
  { seat, to, ...proof }: MoveSeatRequest,
) =>
  rearrange(matches, ref, proof, (data, draft) => {
    swapSeats(data, seat, to);
    return draft ? exchangePicks(draft, seat, to) : [];
  });

/** A seat that a rematch is keeping is only freed: its person may still join as anyone may. */
export const removePlayer = (
  matches: Matches,
  ref: MatchRef,
  { seat, ...proof }: SeatProof & { seat: Seat },
) =>
  rearrange(matches, ref, proof, (data, draft) => {
    const player = playerAt(data, seat);
    if (player.id === hostOf(data)) {
      throw refused('badRequest', 'The host cannot be removed, but may leave.');
    }
    if (!stopKeeping(data, seat)) remove(data, player);
    return draft ? [[seat, chooseRole(null)]] : [];
  });

export const readmitPlayer = (
  matches: Matches,
  ref: MatchRef,
  { name, ...proof }: ReadmitRequest,
) =>
  matches.change(ref, (data) => {
    checkHost(data, proof);
    readmit(data, name);
    return data;
  });
