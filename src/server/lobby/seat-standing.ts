import { isDraft, viewFor, waitingFor } from '../../games/core';
import type { SeatClaim, SeatStanding } from '../../protocol';
import type { AbsenceTimers } from '../clocks/absence-timers';
import { dueAtOf } from '../clocks/waits';
import { unreadFrom } from '../matches/catching-up';
import { holderOf } from '../matches/credentials';
import { hostedGame } from '../matches/hosted-games';
import type { Matches } from '../matches/matches';
import { toTableInfo } from '../matches/public-view';
import { removedAs } from './removals';
import { wasHandedOver } from './seat-requests';
import { seatKeptFor, seatLeftBy } from './seats';

/** What has become of the seat that some credentials were given. */
export async function seatStanding(
  matches: Matches,
  absenceTimers: AbsenceTimers,
  { matchID, credentials }: SeatClaim,
): Promise<SeatStanding> {
  const data = await matches.find(matchID);
  const unseated = { matchID, playerID: null, mayReturn: false, yourMove: false };
  if (!data) return { ...unseated, table: null };
  const table = toTableInfo(matchID, data);
  if (seatKeptFor(data, credentials) !== undefined) {
    return { ...unseated, table, mayReturn: true, isInvited: true };
  }
  const player = holderOf(data, credentials);
  if (!player) {
    const mayReturn = seatLeftBy(data, credentials) !== undefined;
    const isHandedOver = wasHandedOver(data, credentials);
    return { ...unseated, table, mayReturn, isHandedOver, removedAs: removedAs(data, credentials) };
  }

  const seated: SeatStanding = { ...unseated, table, playerID: String(player.id) };
  if (!data.gameover) {
    absenceTimers.recheck(matchID, data);
    seated.unreadFrom = await unreadFrom(matches, matchID, player.credentials!.holder, player.seen);
    seated.dueAt = dueAtOf(data, player.id);
    if (!data.started) return seated;
  }
  const { state } = await matches.store.fetch(matchID, { state: true });
  // No lock is held, so the table may have closed just now.
  if (!state) return seated;
  if (data.gameover) return { ...seated, role: state.G.players[player.id].role };
  const { rules } = hostedGame(data.gameName).descriptor;
  const view = viewFor(rules, state.G, player.id);
  const awaited = waitingFor(rules, view);
  const turn = isDraft(view) ? undefined : view.turn;
  return { ...seated, turn, awaited, yourMove: !player.bot && awaited.includes(player.id) };
}
