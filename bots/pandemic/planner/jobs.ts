import type { JobSink } from '../content/types';
import { BIT, firstCard, SUIT } from '../model/cards';
import { canCure } from '../model/cure';
import { cardSpentOn, doing, Job, Route, routeOf, type Errand } from '../model/errand';
import { At, Count, NONE, type Position } from '../model/layout';
import { buildsForFree, cubesTreated } from '../model/numbers';
import { cardsOf, cubesAt, holds, isOffLimits } from '../model/position';
import { colorsClearedBy, givesAnyCard } from '../model/roles';

export function hasSet(position: Position, seat: number): boolean {
  for (let color = 0; color < position[At.Colors]; color++)
    if (canCure(position, seat, color)) return true;
  return false;
}

/** What the mover can do at the end of `journey`, with `actions` to spare. */
export function listJobs(
  position: Position,
  journey: Errand,
  city: number,
  actions: number,
  list: JobSink,
): void {
  const seat = position[At.Current];
  const fare = cardSpentOn(journey);
  if (position[At.Cubes + city]) listTreatments(position, journey, city, actions, list);

  const gap = position[At.ToStation + city];
  if (gap === 0) {
    for (let color = 0; color < position[At.Colors]; color++) {
      if (canCure(position, seat, color, fare)) list.add(journey | doing(Job.Cure, color));
    }
  } else if (buildsForFree(position, seat) || (city !== fare && holds(position, seat, city))) {
    if (gap > 1 || hasSet(position, seat) || list.isSubject?.(city))
      list.add(journey | doing(Job.Build));
  }

  for (let other = 0; other < position[At.Seats]; other++) {
    if (other === seat || position[At.Pawn + other] !== city) continue;
    if (isOffLimits(position, other)) continue;
    listShares(position, journey | doing(Job.Give, 0, other), seat, city, fare, list);
    listShares(position, journey | doing(Job.Take, 0, other), other, city, NONE, list);
  }
}

function listTreatments(
  position: Position,
  journey: Errand,
  city: number,
  actions: number,
  list: JobSink,
): void {
  const seat = position[At.Current];
  const cleared = colorsClearedBy(position, seat);
  for (let color = 0; color < position[At.Colors]; color++) {
    const cubes = cubesAt(position, city, color);
    if (cubes === 0) continue;
    if (cleared & (1 << color)) {
      // Arriving removes these cubes. Free journeys are listed already.
      if (routeOf(journey) !== Route.Free) list.add(journey);
      continue;
    }
    const most = Math.min(Math.ceil(cubes / cubesTreated(position, seat, color)), actions);
    for (let times = 1; times <= most; times++) list.add(journey | doing(Job.Treat, color, times));
  }
}

function listShares(
  position: Position,
  errand: Errand,
  giver: number,
  city: number,
  spent: number,
  list: JobSink,
): void {
  const anyCard = givesAnyCard(position, giver);
  for (let color = 0; color < Count.CityColors; color++) {
    let cards = cardsOf(position, giver, color);
    if (!anyCard) cards &= SUIT[city] === color ? BIT[city] : 0;
    if (spent !== NONE && SUIT[spent] === color) cards &= ~BIT[spent];
    for (cards = list.worthPassing(position, color, cards); cards; cards &= cards - 1) {
      list.add(errand | doing(Job.Go, firstCard(color, cards)));
    }
  }
}
