import { klona } from 'klona/json';
import { silentEffects, type Seat, type Task } from '../../../src/games/core';
import {
  apply,
  imagine,
  viewFor,
  type Move,
  type Pandemic,
  type View,
} from '../../../src/games/pandemic/rules';
import { Random } from '../../search';
import { seededChance } from '../../search/seeded-chance';
import { sparingCure } from './breaches';

/** The moves that a seat is about to make, and its view before each and after the last. */
export interface Course {
  moves: Move[];
  views: View[];
}

/** These hand the game to chance, and are no deeds. */
export const endsPlay = ({ name }: Move): boolean => name === 'endActions' || name === 'pass';

/** The view after `seat`'s move, by the real rules. Any card that the move turns up is made up. */
export function viewAfter(view: View, seat: Seat, move: Move, viewer: Seat | null = seat): View {
  const chance = seededChance(new Random(0));
  const G = klona(imagine(view, chance));
  apply(G, seat, move, silentEffects(chance));
  return viewFor(G, viewer);
}

export const withoutConsent = (view: View): View => ({
  ...view,
  rules: { ...view.rules, consent: 'assume' },
});

/** Follows a plan by the real rules. It stops after a cure whose cards had to be chosen anew. */
export function courseOf(view: View, seat: Seat, tasks: Task<Pandemic>[], planned: Move[]): Course {
  const course: Course = { moves: [], views: [view] };
  for (const move of planned) {
    const now = course.views.at(-1)!;
    const made = move.name === 'cure' ? sparingCure(now, tasks, seat, move) : move;
    course.moves.push(made);
    course.views.push(endsPlay(made) ? now : viewAfter(now, seat, made));
    if (made !== move) break;
  }
  return course;
}
