import { keepHopes } from '../../../../ui/team/hopes';
import type { PlayView, Said, Seat, Talk } from '../../../core';
import { CITY, eventNamed, holdsEvent, type Fact, type Pandemic, type View } from '../../rules';
import type { PandemicTopics } from '../../talk';

type Hope = PandemicTopics['hope'];

function isOvertakenBy(hope: Hope, seat: Seat, fact: Fact): boolean {
  switch (fact.type) {
    case 'turn':
      return fact.seat === seat;
    case 'moved':
      return fact.pawn === seat && fact.to !== hope.city;
    case 'treated':
    case 'swept':
      return hope.type === 'treat' && fact.city === hope.city;
    case 'shared':
      return hope.type === 'meet' && fact.card === hope.card;
    default:
      return false;
  }
}

function isPossible(hope: Hope, view: View): boolean {
  if (hope.type === 'treat') return hope.city in view.cubes;
  if (hope.type === 'cure') return !view.cures[hope.color];
  return !view.playerDiscard.includes(hope.card) && !view.cures[CITY[hope.card].color];
}

/** Whether what `seat` hoped for at the end of its last turn still makes sense after `facts`. */
export function stillHopes(hope: Hope, seat: Seat, view: View, facts: Fact[]): boolean {
  const spoken = facts.findLastIndex((fact) => fact.type === 'drew' && fact.seat === seat);
  const since = facts.slice(spoken + 1);
  return isPossible(hope, view) && !since.some((fact) => isOvertakenBy(hope, seat, fact));
}

function isTimely(view: View, seat: Seat, remark: Said<Pandemic>['remark']): boolean {
  // A bot explains its plan just before the last move, which a teammate may still refuse.
  if (remark.kind === 'explain') return seat !== view.request?.seat;
  if (remark.kind !== 'suggest') return true;
  return holdsEvent(view.players[remark.to], eventNamed(remark.suggestion.type)!);
}

/** What has been said, less whatever is no longer true or not yet. */
export function currentTalk(view: PlayView<Pandemic>, facts: Fact[]): Talk<Pandemic> {
  const remarks = view.talk.remarks.filter(({ seat, remark }) => isTimely(view, seat, remark));
  return keepHopes({ ...view.talk, remarks }, (hope, seat) => stillHopes(hope, seat, view, facts));
}
