import type { Seat } from '../../../src/games/core';
import { MOST_DEEDS } from '../../../src/games/core/talk';
import {
  cardPlayedBy,
  isEventMove,
  isTravel,
  pawnMovedBy,
  type City,
  type Move,
  type View,
} from '../../../src/games/pandemic/rules';
import type { PandemicTopics } from '../../../src/games/pandemic/talk';
import { botOfMove } from '../model/card-moves';

type Deed = PandemicTopics['deed'];

/** What a seat's moves come to. A journey is named only if it ends the plan or moves a teammate. */
export function deedsOf(view: View, seat: Seat, moves: Move[]): Deed[] {
  const deeds: Deed[] = [];
  const treated: City[] = [];
  const escorts = new Map<Seat, Extract<Deed, { type: 'escorted' }>>();
  let { city } = view.players[seat];
  let lastWorked = city;

  function work(deed?: Deed) {
    if (deed) deeds.push(deed);
    lastWorked = city;
  }

  function travel(pawn: Seat, to: City) {
    if (pawn === seat) city = to;
    else if (escorts.has(pawn)) escorts.get(pawn)!.city = to;
    else deeds.push(escorts.set(pawn, { type: 'escorted', pawn, city: to }).get(pawn)!);
  }

  for (const move of moves) {
    const deed = botOfMove(move)?.deed?.(move);
    if (deed) deeds.push(deed);
    else if (isEventMove(move)) deeds.push({ type: 'played', card: cardPlayedBy(move) });
    switch (move.name) {
      case 'treat':
        work(treated.length === 0 ? { type: 'treated', cards: treated } : undefined);
        if (!treated.includes(city)) treated.push(city);
        break;
      case 'buildStation':
        work({ type: 'built', city });
        break;
      case 'cure':
        work({ type: 'cured', color: move.color });
        break;
      case 'give':
        work({ type: 'gave', card: move.card, other: move.to });
        break;
      case 'take':
        work({ type: 'took', card: move.card, other: move.from });
        break;
      default:
        if (isTravel(move)) travel(pawnMovedBy(seat, move), move.to);
    }
  }
  if (city !== lastWorked) deeds.push({ type: 'moved', city });
  return deeds.length > 0 ? deeds.slice(0, MOST_DEEDS) : [{ type: 'waited', city }];
}
