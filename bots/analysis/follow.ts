import { klona } from 'klona/json';
import {
  moveWith,
  silentEffects,
  type GameDescriptor,
  type GameTypes,
  type Seat,
} from '../../src/games/core';
import { Random } from '../search';
import { seededChance } from '../search/seeded-chance';
import type { SeatedMove } from './types';

export interface Followed<T extends GameTypes> {
  moves: SeatedMove<T>[];
  /** The deciding seat's, before each move and after the last. What chance brought is made up. */
  views: T['view'][];
}

/**
 * Plays `seat`'s plan by the real rules, as far as it is legal. A move that is not `seat`'s to make
 * goes to the teammate who can make it, and consent is given wherever it is asked for.
 */
export function follow<T extends GameTypes>(
  { rules, imagine }: GameDescriptor<T>,
  view: T['view'],
  seat: Seat,
  planned: T['move'][],
): Followed<T> {
  const chance = seededChance(new Random(0));
  const G = klona(imagine(view, chance));
  const followed: Followed<T> = { moves: [], views: [view] };
  function tryMove(move: T['move'] | null): boolean {
    const seats = [seat, ...view.players.keys()];
    const mover = move ? seats.find((each) => !rules.whyIllegal(G, each, move)) : undefined;
    if (!move || mover === undefined) return false;
    rules.apply(G, mover, move, silentEffects(chance));
    followed.moves.push({ seat: mover, move });
    followed.views.push(klona(rules.viewFor(G, seat)));
    return true;
  }
  for (const move of planned) {
    if (!tryMove(move)) break;
    tryMove(moveWith(rules, 'accepts'));
  }
  return followed;
}
