import { sayPoint } from '../../games/core/talk/words';
import type { ShellState } from '../shell/context';
import type { Subject } from './definition';
import { everyone } from './seats';

export function nameOfSubject({ definition, words, nameOf }: ShellState, subject: Subject): string {
  if (subject.kind === 'seat') return nameOf(subject.seat);
  if (subject.kind === 'place') return sayPoint(words, 'place', subject.at);
  return definition.team.nameItem(words, subject);
}

/** All that there is to point at, by kind, with the viewer's own seat after the teammates'. */
export function allSubjects({ definition, view, viewer }: ShellState) {
  return {
    seat: everyone(view, viewer!).map((seat): Subject => ({ kind: 'seat', seat })),
    place: definition.team.places(view).map((at): Subject => ({ kind: 'place', at })),
    item: definition.team.items(view),
  };
}
