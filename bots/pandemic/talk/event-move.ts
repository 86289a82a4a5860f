// The move that plays an event on request. It needs no model, since it is made at once.
import { dequal } from 'dequal/lite';
import type { Task } from '../../../src/games/core';
import {
  argumentOfKind,
  cardPlayedBy,
  EVENT,
  isCity,
  isEventMove,
  legalMovesNamed,
  type City,
  type EventMove,
  type Move,
  type Pandemic,
  type View,
} from '../../../src/games/pandemic/rules';
import { targetsOf } from '../../../src/games/pandemic/talk';

export type PlayWish = Extract<Task<Pandemic>['wish'], { type: 'play' }>;

export const wishToPlay = (move: EventMove): PlayWish => ({
  type: 'play',
  card: cardPlayedBy(move),
  ...targetsOf(move),
});

/** A target that the wish leaves open, or that the event does not have, may be anything. */
export function playsAsWished(move: Move, wish: PlayWish): boolean {
  if (!isEventMove(move) || cardPlayedBy(move) !== wish.card) return false;
  return Object.entries(targetsOf(move)).every(([field, value]) =>
    dequal(Reflect.get(wish, field) ?? value, value),
  );
}

const cubesAt = (view: View, city?: City) =>
  Object.values((city && view.cubes[city]) ?? {}).reduce((sum, count) => sum + count, 0);

/** What is left open goes to the asker, and to where most cubes lie. `null`: the rules allow none now. */
export function eventMoveFor(view: View, { from, to, wish }: Task<Pandemic>): EventMove | null {
  if (wish.type !== 'play') return null;
  const worthOf = (move: EventMove) => {
    const { pawn, city, cards = [] } = targetsOf(move);
    const cubes = [city, ...cards.filter(isCity)].reduce((sum, at) => sum + cubesAt(view, at), 0);
    const isForAsker = pawn === from || city === view.players[from].city;
    return cubes - cubesAt(view, argumentOfKind(move, 'station')) + Number(isForAsker) / 2;
  };
  const moves = legalMovesNamed(view, to, EVENT[wish.card].name)
    .filter(isEventMove)
    .filter((move) => playsAsWished(move, wish));
  return moves.sort((a, b) => worthOf(b) - worthOf(a))[0] ?? null;
}
