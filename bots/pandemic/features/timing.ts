import { firstCard } from '../model/cards';
import { At, type Position } from '../model/layout';
import { distance, lesser } from '../model/map';
import { buildsForFree } from '../model/numbers';
import { cardsOf, holds } from '../model/position';
import { passesAnyCard } from '../model/roles';
import { waitOf } from './seats';

// The earliest turns for the steps toward a cure. Turn 0 is the next in which a seat acts.

export const NEVER = 63;

/** The turn in which `seat` makes its last of so many actions. It is past for none. */
const turnOf = (position: Position, seat: number, actions: number): number =>
  waitOf[seat] + position[At.Seats] * ((actions - 1) >> 2);

/** The turn in which `seat` can act at the end of its way, once turn `after` is over. */
function turnAfter(position: Position, seat: number, way: number, after: number): number {
  let turn = turnOf(position, seat, way + 1);
  while (turn <= after) turn += position[At.Seats];
  return turn;
}

/** For a seat that has the cards. */
export function cureTurn(position: Position, seat: number): number {
  const city = position[At.Pawn + seat];
  const builds = buildsForFree(position, seat) || holds(position, seat, city);
  const way = position[At.ToStation + city];
  return turnOf(position, seat, (builds ? lesser(1, way) : way) + 1);
}

/** `find` fills it in, so that it allocates nothing. */
export const handover = {
  /** When the taker can have one more card of a color, and when it can then be curing. */
  turn: NEVER,
  cureTurn: NEVER,

  find(position: Position, taker: number, color: number): void {
    this.turn = this.cureTurn = NEVER;
    const takerCity = position[At.Pawn + taker];
    for (let giver = 0; giver < position[At.Seats]; giver++) {
      let cards = cardsOf(position, giver, color);
      if (giver === taker || cards === 0) continue;
      const giverCity = position[At.Pawn + giver];
      if (passesAnyCard(position, giver, taker)) {
        this.meetIn(position, taker, giver, takerCity);
        this.meetIn(position, taker, giver, giverCity);
      } else {
        for (; cards; cards &= cards - 1)
          this.meetIn(position, taker, giver, firstCard(color, cards));
      }
    }
  },

  meetIn(position: Position, taker: number, giver: number, city: number): void {
    const takerWay = distance(position, position[At.Pawn + taker], city);
    const giverWay = distance(position, position[At.Pawn + giver], city);
    const giverThere = turnOf(position, giver, giverWay);
    const takes = turnAfter(position, taker, takerWay, giverThere);
    const gives = turnAfter(position, giver, giverWay, turnOf(position, taker, takerWay));
    this.turn = lesser(this.turn, lesser(takes, gives));

    const toCure = position[At.ToStation + city] + 1;
    const round = position[At.Seats];
    // A taker who has been waiting there has its whole turn left.
    const spent = takes > turnOf(position, taker, takerWay + 1) ? 0 : takerWay & 3;
    const afterTaking = takes + round * ((spent + toCure) >> 2);
    const afterGift = turnAfter(position, taker, 0, gives) + round * ((toCure - 1) >> 2);
    this.cureTurn = lesser(this.cureTurn, lesser(afterTaking, afterGift));
  },
};
