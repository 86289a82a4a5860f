import {
  isInWindow,
  moveWith,
  viewFor,
  waitingFor,
  type MatchState,
  type Seat,
} from '../../games/core';
import { TIMES } from '../../protocol';
import { hostedGame } from '../matches/hosted-games';
import { isSlow, peopleOf, playersOf, type MatchData, type Player } from '../matches/match-data';
import { awayLimit, passAt, unheardSince } from './absence';
import { answerFor, type Answer } from './standing-orders';

/** When the server moves for a seat, or marks one that keeps the others waiting. */
export type Deadline =
  Answer | { at: number; seat: Seat; mark: Pick<Player, 'awaySince' | 'silentSince'> };

/** Somebody who plays with bots alone keeps nobody waiting, but their standing orders hold. */
export const couldStall = (data: MatchData) =>
  data.started &&
  !data.gameover &&
  peopleOf(data).length > 0 &&
  (isSlow(data) ||
    playersOf(data).filter(({ bot, credentials }) => credentials || !bot).length > 1);

export function nextDeadline(data: MatchData, G: MatchState): Deadline | undefined {
  const { rules } = hostedGame(data.gameName).descriptor;
  const deadlines = waitingFor(rules, G).flatMap((seat): Deadline | [] => {
    const player = data.players[seat];
    if (player.bot) return [];
    if (isSlow(data)) return answerFor(data, G, seat) ?? [];
    if (!peopleOf(data).some(({ id }) => id !== seat)) return [];
    const inWindow = isInWindow(rules, G, seat);
    const unheard = unheardSince(player);
    const isSecret = inWindow && !waitingFor(rules, viewFor(rules, G, null)).includes(seat);
    if (inWindow && (!player.name || unheard)) {
      // Everyone can read each absentee's time, so passing at the holder's own would name them.
      const others = isSecret ? peopleOf(data).map(({ awaySince }) => awaySince) : [];
      return {
        seat,
        move: moveWith(rules, 'passes')!,
        at: Math.max(...[unheard, ...others].map((since) => passAt(data, since) ?? 0)),
      };
    }
    if (!player.name || player.awaySince) return [];

    // An open tab is no proof of a person.
    const since = Math.max(data.updatedAt, player.backAt ?? 0);
    if (!inWindow) return { seat, at: since + awayLimit(data), mark: { awaySince: since } };
    const at = since + TIMES.windowSilence;
    // Showing them as away would tell whom the window waits for.
    return { seat, at, mark: isSecret ? { silentSince: at } : { awaySince: at } };
  });
  return deadlines.sort((a, b) => a.at - b.at)[0];
}
