// The moves that the server makes at a slow table, so that nobody is woken in vain.
import {
  isInWindow,
  moveWith,
  ORDERS,
  ORDERS_KEY,
  viewFor,
  whyRefused,
  type AnyMove,
  type MatchState,
  type PlayView,
  type Seat,
} from '../../games/core';
import { TIMES } from '../../protocol';
import { hostedGame } from '../matches/hosted-games';
import { botsOf, type MatchData, type Player } from '../matches/match-data';

/** A move that the server makes for `seat`, from the time `at`. */
export interface Answer {
  at: number;
  seat: Seat;
  move: AnyMove;
}

/** Without orders, nobody passes for a person. */
const ordersOf = ({ settings }: Player) =>
  ORDERS.find((orders) => orders === settings?.[ORDERS_KEY]) ?? 'always';

/** What ends the wait for the awaited `seat`, which no bot plays, without a word from them. */
export function answerFor(data: MatchData, G: MatchState, seat: Seat): Answer | undefined {
  const { rules } = hostedGame(data.gameName).descriptor;
  const player = data.players[seat];
  if (isInWindow(rules, G, seat)) {
    const view = viewFor(rules, G, seat) as PlayView;
    const isGone = !player.name || player.silentSince !== undefined;
    const passes = isGone || rules.wakes?.(view, ordersOf(player)) === false;
    return passes ? { at: 0, seat, move: moveWith(rules, 'passes')! } : undefined;
  }

  // A bot waits for consent only from somebody who is there to give it.
  const move = moveWith(rules, 'withdraws');
  const asker = move && botsOf(data).find(({ id }) => !whyRefused(rules, G, id, move));
  if (!asker) return undefined;
  const at = player.isConnected ? data.updatedAt + TIMES.windowSilence : 0;
  return { at, seat: asker.id, move };
}
