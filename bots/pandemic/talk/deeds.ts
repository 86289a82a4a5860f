// What a seat's moves come to.
import type { Seat } from '../../../src/games/core';
import type { Assignment } from '../../../src/games/core/talk';
import {
  cardAskedFor,
  cardPlayedBy,
  CITIES,
  isEventMove,
  isTravel,
  pawnMovedBy,
  seatAffectedBy,
  type City,
  type Move,
  type Pandemic,
} from '../../../src/games/pandemic/rules';
import { targetsOf, type PandemicTopics } from '../../../src/games/pandemic/talk';
import type { Step } from '../../team/game';
import { botOfMove } from '../model/card-moves';
import { numberOf } from '../model/cards';
import { At, NONE, type Position } from '../model/layout';
import { movesOf } from '../model/perform';
import { holderOf } from '../model/position';

export type Deed = PandemicTopics['deed'];

/** A deed, where its doer stands, and the indexes of its first and last move. */
export interface Act {
  deed: Deed;
  city: City;
  first: number;
  last: number;
}

function deedOf(seat: Seat, city: City, move: Move): Deed | undefined {
  if (isEventMove(move)) return { type: 'played', card: cardPlayedBy(move), ...targetsOf(move) };
  if (isTravel(move)) {
    const pawn = pawnMovedBy(seat, move);
    return pawn === seat ? undefined : { type: 'escorted', pawn, city: move.to };
  }
  const taken = cardAskedFor(move);
  if (taken) return { type: 'took', card: taken, other: seatAffectedBy(seat, move) };
  switch (move.name) {
    case 'treat':
      return { type: 'treated', cards: [city] };
    case 'buildStation':
      return { type: 'built', city };
    case 'cure':
      return { type: 'cured', color: move.color };
    case 'give':
      return { type: 'gave', card: move.card, other: move.to };
    case 'discard':
      return { type: 'discarded', card: move.card };
    default:
      return botOfMove(move)?.deed?.(move, city);
  }
}

function goesOn({ deed }: Act, next: Deed): boolean {
  if (deed.type === 'treated') return next.type === 'treated' && next.cards[0] === deed.cards[0];
  return deed.type === 'escorted' && next.type === 'escorted' && next.pawn === deed.pawn;
}

/** The seat's own journeys are left out. `start` is where it stands. */
export function actsOf(seat: Seat, start: City, moves: Move[]): Act[] {
  const acts: Act[] = [];
  let city = start;
  moves.forEach((move, index) => {
    if (isTravel(move) && pawnMovedBy(seat, move) === seat) city = move.to;
    const deed = deedOf(seat, city, move);
    if (!deed) return;
    const first = acts.length > 0 && goesOn(acts.at(-1)!, deed) ? acts.pop()!.first : index;
    acts.push({ deed, city, first, last: index });
  });
  return acts;
}

/** An event on one's own pawn does not name it. */
export function spokenBy<Told extends Deed>(seat: Seat, deed: Told): Told {
  if (deed.type !== 'played' || deed.pawn !== seat) return deed;
  const { pawn, ...rest } = deed;
  return rest as Told;
}

/** All that a plan does, ending with its last journey. */
export function planActs(seat: Seat, decision: Position, after: Position): Act[] {
  const [start, city] = [decision, after].map((position) => CITIES[position[At.Pawn + seat]]);
  const moves = movesOf(decision, after);
  const acts = actsOf(seat, start, moves);
  if (city === (acts.at(-1)?.city ?? start)) return acts;
  const last = moves.length - 1;
  return [...acts, { deed: { type: 'moved', city }, city, first: last, last }];
}

export function assignmentsIn({ seat, decision, after }: Step<Position>): Assignment<Pandemic>[] {
  return planActs(seat, decision, after).flatMap(({ deed, city }): Assignment<Pandemic> | [] => {
    const to = seat;
    switch (deed.type) {
      case 'cured':
        return { to, wish: { type: 'cure', color: deed.color } };
      case 'gave':
        return { to, wish: { type: 'handOver', card: deed.card, other: deed.other, city } };
      case 'took':
        return { to, wish: { type: 'takeOver', card: deed.card, other: deed.other, city } };
      case 'treated':
        return { to, wish: { type: 'treat', city } };
      case 'built':
        return { to, wish: { type: 'build', city } };
      case 'moved':
        return { to, wish: { type: 'go', city } };
      case 'escorted':
        return { to, wish: { type: 'lift', pawn: deed.pawn, city: deed.city } };
      case 'played': {
        // An event that is taken back from the discards has no holder at first.
        const holder = holderOf(decision, numberOf(deed.card));
        return holder === NONE
          ? []
          : { to: holder, wish: { ...spokenBy(holder, deed), type: 'play' } };
      }
      default:
        return [];
    }
  });
}
