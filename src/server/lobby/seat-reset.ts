import { isDraft, type MatchMove, type Seat } from '../../games/core';
import { whyPastLimit } from '../../games/core/move-limit';
import { hostedGame, type StoredState } from '../matches/hosted-games';
import { stoodInFor } from '../matches/lineup';
import { botsOf, freeSeatsOf, type MatchData } from '../matches/match-data';
import type { Matches, MatchRef } from '../matches/matches';
import { makeMove } from '../matches/moves';

/** The moves that take back whatever a seat has agreed to in advance, or asked of a bot. */
function withdrawals(data: MatchData, { G, _stateID }: StoredState, seat: Seat): MatchMove[] {
  if (isDraft(G) || G.result) return [];
  const { descriptor } = hostedGame(data.gameName);
  const wishes = G.talk.wishes.filter(({ from }) => from === seat);
  return [
    ...(descriptor.rules.withdrawals?.(G, seat) ?? []),
    ...wishes.map(({ to }) => ({ name: 'say', remark: { kind: 'ask', to, wish: null } })),
  ].filter(
    (move) => !whyPastLimit(descriptor, { stateID: _stateID, view: G, seat, move, isBot: false }),
  );
}

/** Only while holding the match. A newcomer is bound by nothing that a seat's last holder said. */
export async function clearForNewcomer(
  matches: Matches,
  { matchID, seat }: { matchID: string; seat: Seat },
  data: MatchData,
): Promise<void> {
  if (!data.started) return;
  const { state } = await matches.store.fetch(matchID, { state: true });
  let stateID = state._stateID;
  for (const { name, ...args } of withdrawals(data, state, seat)) {
    stateID = await makeMove(matches, { matchID, seat, stateID, name, args }, data);
  }
}

/**
 * A log without lineups does not say whether a seat's trust is its person's or their stand-in's,
 * so the person is asked again.
 */
export async function clearUnattributed(matches: Matches, matchID: string, known: MatchData) {
  for (const { id: seat } of botsOf(known).filter(({ id }) => stoodInFor(known, id))) {
    await matches.cluster.lock(matchID, async () => {
      const data = await matches.store.metadata(matchID);
      if (!data) return;
      const log = await matches.store.log(matchID);
      const last = log.findLast(({ action }) => action.payload.playerID === String(seat));
      if (last && !last.metadata?.lineup) await clearForNewcomer(matches, { matchID, seat }, data);
    });
  }
}

/**
 * Only while holding the match, and before `after` is saved. Nobody could choose the role of an
 * empty seat, and the game could be dealt before a newcomer had a say.
 */
export async function giveBackRoles(
  matches: Matches,
  matchID: string,
  { before, after }: Record<'before' | 'after', MatchData>,
): Promise<void> {
  const emptied = freeSeatsOf(after).filter(({ id }) => before.players[id].name);
  for (const { id: seat } of emptied) {
    const { state } = await matches.store.fetch(matchID, { state: true });
    if (!isDraft(state.G) || state.G.picks[seat] === null) continue;
    const move = { name: 'chooseRole', args: { role: null } };
    await makeMove(matches, { ...move, matchID, seat, stateID: state._stateID }, before);
  }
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
