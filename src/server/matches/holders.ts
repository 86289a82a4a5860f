// When a seat changes hands, its tasks end: what it asked, promised or planned was its last holder's.
import { isDraft, say, tasksOf, type Seat, type Task } from '../../games/core';
import { whyPastLimit } from '../../games/core/move-limit';
import { hostedGame } from './hosted-games';
import { playersOf, type MatchData, type Player } from './match-data';
import type { Matches } from './matches';
import { makeMoves, type SeatMove } from './moves';

const holderOf = ({ bot, credentials }: Player) => (bot ? 'bot' : credentials?.holder);

/** A request that the seat has yet to answer, or a proposal to it, is left for its next holder. */
const isOwnWord = ({ from, to, status }: Task, seat: Seat) =>
  from === seat || (to === seat && status === 'promised');

/** Needs the match's lock, and comes before `after` is stored. */
export async function dropTasksOfLastHolders(
  matches: Matches,
  matchID: string,
  { before, after }: Record<'before' | 'after', MatchData>,
): Promise<void> {
  const changed = playersOf(before).filter(
    (player) => holderOf(player) !== holderOf(after.players[player.id]),
  );
  if (changed.length === 0 || !before.started || before.gameover) return;
  const { G, _stateID: stateID } = (await matches.store.fetch(matchID, { state: true })).state;
  if (isDraft(G)) return;
  const { descriptor } = hostedGame(before.gameName);
  const moves = tasksOf(G.talk).flatMap((task, index): SeatMove[] => {
    const last = changed.find(({ id }) => isOwnWord(task, id));
    if (!last) return [];
    const move = say({ kind: 'drop', to: task.to, wish: task.wish, cause: 'withdrawn' });
    const attempt = { stateID: stateID + index, view: G, seat: last.id, move, isBot: !!last.bot };
    return whyPastLimit(descriptor, attempt) ? [] : [[last.id, move]];
  });
  await makeMoves(matches, { matchID, stateID }, moves, before);
}
