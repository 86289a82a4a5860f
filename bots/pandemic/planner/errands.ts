import { CUBES_PER_CITY } from '../../../src/games/pandemic/rules';
import { by, doing, errandTo, fareOf, Job, Route, routeOf, type Errand } from '../model/errand';
import { BIT, Count, Event, EVENT_SUIT, firstCard, LINKS, NONE, Role, SUIT } from '../model/map';
import { treatsAll } from '../model/perform';
import {
  At,
  cardsOf,
  countOf,
  cubesAt,
  cureCost,
  hasStation,
  holderOf,
  holds,
  isCured,
  isOffLimits,
  type Position,
} from '../model/position';
import { Routes } from './routes';

const MOST_ERRANDS = 2048;
const HUB_LINKS = 5;

/** Whether a plan may play `event` here. A teammate's event can only open a turn. */
export function maySpend(position: Position, event: Event): boolean {
  const holder = holderOf(position, event);
  if (holder === NONE || !(position[At.Spenders] & (1 << holder))) return false;
  return holder === position[At.Current] || position[At.TrailLength] === 0;
}

function canCure(position: Position, seat: number, color: number): boolean {
  return !isCured(position, color) && countOf(position, seat, color) >= cureCost(position, seat);
}

function hasSet(position: Position, seat: number): boolean {
  for (let color = 0; color < Count.Colors; color++)
    if (canCure(position, seat, color)) return true;
  return false;
}

function hasPawn(position: Position, city: number): boolean {
  for (let seat = 0; seat < position[At.Seats]; seat++) {
    if (position[At.Pawn + seat] === city) return true;
  }
  return false;
}

/** Lists the legal errands that are worth scoring. */
export class ErrandList {
  readonly errands = new Int32Array(MOST_ERRANDS);
  size = 0;
  /** A city, or its card, that somebody has asked about. */
  wanted = NONE;
  private readonly routes = new Routes();
  /** Masks, by color, of the cities where a pawn might be wanted: see `markLandmarks`. */
  private readonly landmarks = new Int16Array(Count.Colors);

  /** The errands that cost the mover at least one action. */
  listActions(position: Position): void {
    const { routes } = this;
    const seat = position[At.Current];
    const actions = position[At.ActionsLeft];
    const airlift = maySpend(position, Event.Airlift);
    this.size = 0;
    this.markLandmarks(position);
    routes.priceFares(position);
    routes.survey(position, seat);

    for (let city = 0; city < Count.Cities; city++) {
      const errand = errandTo(seat, city);
      const free = routes.freeCost[city];
      const paid = routes.paidCost[city];
      const landmark = this.isLandmark(city);
      if (free > 0 && free <= actions) this.add(errand);
      if (free < actions) this.listJobs(position, errand, city, actions - free);
      if (paid <= actions && landmark) {
        if (free > actions) this.add(errand | routes.paidRoute[city]);
        if (paid < actions) {
          this.listJobs(position, errand | routes.paidRoute[city], city, actions - paid);
        }
      }
      if (airlift && free > 2 && landmark) {
        this.listJobs(position, errand | by(Route.Airlift), city, actions);
      }
    }
    if (position[At.Role + seat] === Role.Dispatcher) this.listDispatches(position);
    if (position[At.Role + seat] === Role.Planner && position[At.Stored] === NONE) {
      for (let events = position[At.DiscardedEvents]; events; events &= events - 1) {
        this.add(errandTo(seat, 0) | doing(Job.Retrieve, firstCard(EVENT_SUIT, events)));
      }
    }
  }

  /** The plays of Airlift and Government Grant, which cost no action. */
  listEvents(position: Position, airlift: boolean, grant: boolean): void {
    this.size = 0;
    this.markLandmarks(position);
    for (let city = 0; city < Count.Cities; city++) {
      const gap = position[At.ToStation + city];
      const hub = gap > 2 && LINKS[city].length >= HUB_LINKS;
      if (grant && gap > 0 && (hub || hasPawn(position, city))) {
        this.add(errandTo(0, city) | doing(Job.Play, Event.Grant));
      }
      if (!airlift || !this.isLandmark(city)) continue;
      for (let pawn = 0; pawn < position[At.Seats]; pawn++) {
        if (position[At.Pawn + pawn] === city || isOffLimits(position, pawn)) continue;
        if (isWantedAt(position, pawn, city)) this.add(errandTo(pawn, city) | by(Route.Airlift));
      }
    }
  }

  private add(errand: Errand): void {
    if (this.size < MOST_ERRANDS) this.errands[this.size++] = errand;
  }

  /** Cities with many cubes, a station or a pawn, or whose card could be passed toward a cure. */
  private markLandmarks(position: Position): void {
    const { landmarks } = this;
    for (let color = 0; color < Count.Colors; color++) {
      landmarks[color] = position[At.Hot + color];
      if (isCured(position, color)) continue;
      let most = 0;
      let cards = 0;
      for (let seat = 0; seat < position[At.Seats]; seat++) {
        most = Math.max(most, countOf(position, seat, color));
        cards |= cardsOf(position, seat, color);
      }
      if (most >= 2) landmarks[color] |= cards;
    }
    if (this.wanted !== NONE) landmarks[SUIT[this.wanted]] |= BIT[this.wanted];
    for (let city = 0; city < Count.Cities; city++) {
      if (hasStation(position, city)) landmarks[SUIT[city]] |= BIT[city];
    }
    for (let seat = 0; seat < position[At.Seats]; seat++) {
      landmarks[SUIT[position[At.Pawn + seat]]] |= BIT[position[At.Pawn + seat]];
    }
  }

  private isLandmark(city: number): boolean {
    return (this.landmarks[SUIT[city]] & BIT[city]) !== 0;
  }

  /** What the mover can do at the end of `journey`, with `actions` to spare. */
  private listJobs(position: Position, journey: Errand, city: number, actions: number): void {
    const seat = position[At.Current];
    const route = routeOf(journey);
    const fare = route === Route.Free || route === Route.Airlift ? NONE : fareOf(journey);
    if (position[At.Cubes + city]) this.listTreatments(position, journey, city, actions);

    const gap = position[At.ToStation + city];
    if (gap === 0) {
      for (let color = 0; color < Count.Colors; color++) {
        const cards =
          countOf(position, seat, color) - (fare !== NONE && SUIT[fare] === color ? 1 : 0);
        if (cards < cureCost(position, seat) || isCured(position, color)) continue;
        this.add(journey | doing(Job.Cure, color));
      }
    } else if (
      position[At.Role + seat] === Role.Operations ||
      (city !== fare && holds(position, seat, city))
    ) {
      if (gap > 1 || hasSet(position, seat)) this.add(journey | doing(Job.Build));
    }

    for (let other = 0; other < position[At.Seats]; other++) {
      if (other === seat || position[At.Pawn + other] !== city) continue;
      if (isOffLimits(position, other)) continue;
      this.listShares(position, journey | doing(Job.Give, 0, other), seat, city, fare);
      this.listShares(position, journey | doing(Job.Take, 0, other), other, city, NONE);
    }
  }

  private listTreatments(position: Position, journey: Errand, city: number, actions: number): void {
    const isMedic = position[At.Current] === position[At.Medic];
    for (let color = 0; color < Count.Colors; color++) {
      const cubes = cubesAt(position, city, color);
      if (cubes === 0) continue;
      if (isMedic && isCured(position, color)) {
        // He sweeps them by arriving. Free journeys are listed already.
        if (routeOf(journey) !== Route.Free) this.add(journey);
        continue;
      }
      const most = treatsAll(position, color) ? 1 : Math.min(cubes, actions);
      for (let times = 1; times <= most; times++)
        this.add(journey | doing(Job.Treat, color, times));
    }
  }

  private listShares(
    position: Position,
    errand: Errand,
    giver: number,
    city: number,
    spent: number,
  ): void {
    const anyCard = position[At.Role + giver] === Role.Researcher;
    for (let color = 0; color < Count.Colors; color++) {
      // For a cure, one of the Researcher's cards is as good as another.
      let useful = !isCured(position, color);
      for (let cards = cardsOf(position, giver, color); cards; cards &= cards - 1) {
        const card = firstCard(color, cards);
        if (card === spent || !(anyCard || card === city)) continue;
        if (useful || card === this.wanted) this.add(errand | doing(Job.Go, card));
        useful = false;
      }
    }
  }

  private listDispatches(position: Position): void {
    const { routes } = this;
    const actions = position[At.ActionsLeft];
    for (let pawn = 0; pawn < position[At.Seats]; pawn++) {
      if (pawn === position[At.Current] || isOffLimits(position, pawn)) continue;
      const sweeps = pawn === position[At.Medic];
      routes.survey(position, pawn);
      for (let city = 0; city < Count.Cities; city++) {
        const free = routes.freeCost[city];
        const swept = sweeps && isCured(position, SUIT[city]) && position[At.Cubes + city] > 0;
        if (free === 0 || !(swept || this.isLandmark(city))) continue;
        if (free <= actions) this.add(errandTo(pawn, city));
        if (routes.paidCost[city] <= actions && isWantedAt(position, pawn, city)) {
          this.add(errandTo(pawn, city) | routes.paidRoute[city]);
        }
      }
    }
  }
}

/** Whether a landmark is reason enough to spend a card on bringing `pawn` there. */
function isWantedAt(position: Position, pawn: number, city: number): boolean {
  if (hasPawn(position, city) || (hasStation(position, city) && hasSet(position, pawn)))
    return true;
  const guards = pawn === position[At.Medic] || pawn === position[At.Quarantine];
  return guards && cubesAt(position, city, SUIT[city]) === CUBES_PER_CITY;
}
