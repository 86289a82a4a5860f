import { isDraft, type MatchMove, type Seat } from '../games/core';
import { whyPastLimit } from '../games/core/move-limit';
import { hostedGame, type StoredState } from './catalog';
import type { MatchData } from './match-data';
import type { Matches } from './matches';
import { makeMove } from './moves';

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
