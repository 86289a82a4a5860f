import { CUBES_PER_CITY } from '../../../src/games/pandemic/rules';
import type { ErrandSink } from '../content/types';
import { EVENT_MOVES, eventsWhere, ROLE_MOVES, type CardMove } from '../model/card-moves';
import { BIT, firstCard, SUIT } from '../model/cards';
import { by, doing, errandTo, fareOf, Job, Route, routeOf, type Errand } from '../model/errand';
import { At, Count, Limit, NONE, Suit, type Position } from '../model/layout';
import { buildsForFree, cardsToCure, cubesTreated } from '../model/numbers';
import {
  cardsOf,
  countOf,
  cubesAt,
  eventsOf,
  hasPawn,
  hasStation,
  holds,
  isCured,
  isOffLimits,
} from '../model/position';
import {
  colorsClearedBy,
  defendsCities,
  givesAnyCard,
  movesAnyPawn,
  roleWithMoves,
} from '../model/roles';
import { danger } from '../score/risk';
import { listEveryUse } from './every-use';
import { Routes } from './routes';

const MOST_ERRANDS = 2048;

const ROUTE_EVENTS = eventsWhere((bot) => bot.isRoute);
/** A mask of the events that are played as part of a turn. */
export const TURN_EVENTS = eventsWhere((bot) => !bot.defense);

/** A mask of the events that a plan may play here. A teammate's event can only open a turn. */
export function spendableEvents(position: Position): number {
  const mover = 1 << position[At.Current];
  const opening = position[At.StepCount] === 0;
  let events = 0;
  for (let seat = 0; seat < position[At.Seats]; seat++) {
    const bit = 1 << seat;
    if (position[At.Spenders] & bit && (opening || bit === mover))
      events |= eventsOf(position, seat);
  }
  return events;
}

/** An event with which a plan may move a pawn here, or `NONE`. */
export function routeEvent(position: Position): number {
  const events = spendableEvents(position) & ROUTE_EVENTS;
  return events ? firstCard(Suit.Events, events) : NONE;
}

function canCure(position: Position, seat: number, color: number): boolean {
  return !isCured(position, color) && countOf(position, seat, color) >= cardsToCure(position, seat);
}

function hasSet(position: Position, seat: number): boolean {
  for (let color = 0; color < position[At.Colors]; color++)
    if (canCure(position, seat, color)) return true;
  return false;
}

/** Lists the legal errands that are worth scoring. */
export class ErrandList implements ErrandSink {
  readonly errands = new Int32Array(MOST_ERRANDS);
  size = 0;
  /** Masks, by color, of the cities or their cards that a goal is about. */
  private readonly subjects = new Int16Array(Limit.Colors);
  private readonly routes = new Routes();
  /** Masks, by color, of the cities where a pawn might be wanted: see `markTargets`. */
  private readonly targets = new Int16Array(Limit.Colors);

  setSubjects(cities?: readonly number[]): void {
    this.subjects.fill(0);
    if (cities) for (const city of cities) this.subjects[SUIT[city]] |= BIT[city];
  }

  /** The errands that the mover can make with the actions left. */
  listActions(position: Position): void {
    const { routes } = this;
    const seat = position[At.Current];
    const actions = position[At.ActionsLeft];
    const event = routeEvent(position);
    this.size = 0;
    this.markTargets(position);
    routes.priceFares(position);
    routes.find(position, seat);

    for (let city = 0; city < Count.Cities; city++) {
      const errand = errandTo(seat, city);
      const free = routes.freeCost[city];
      const paid = routes.paidCost[city];
      const isTarget = this.isTarget(city);
      if (free > 0 && free <= actions) this.add(errand);
      if (free < actions) this.listJobs(position, errand, city, actions - free);
      if (paid <= actions && isTarget) {
        if (free > actions) this.add(errand | routes.paidRoute[city]);
        if (paid < actions) {
          this.listJobs(position, errand | routes.paidRoute[city], city, actions - paid);
        }
      }
      if (event !== NONE && free > 2 && isTarget) {
        this.listJobs(position, errand | by(Route.Event, event), city, actions);
      }
    }
    if (movesAnyPawn(position, seat)) this.listOtherPawns(position);
    const role = roleWithMoves(position);
    if (role !== NONE) for (const move of ROLE_MOVES[role]) this.listUses(position, move);
  }

  /** The plays of the events in a mask. They cost no action. */
  listEvents(position: Position, events: number): void {
    this.size = 0;
    this.markTargets(position);
    for (const move of EVENT_MOVES) if (events & BIT[move.card]) this.listUses(position, move);
  }

  add(errand: Errand): void {
    if (this.size < MOST_ERRANDS) this.errands[this.size++] = errand;
  }

  isTarget(city: number): boolean {
    return (this.targets[SUIT[city]] & BIT[city]) !== 0;
  }

  isWantedAt(position: Position, pawn: number, city: number): boolean {
    if (hasPawn(position, city) || this.isSubject(city)) return true;
    if (hasStation(position, city) && hasSet(position, pawn)) return true;
    return defendsCities(position, pawn) && cubesAt(position, city, SUIT[city]) === CUBES_PER_CITY;
  }

  private isSubject(city: number): boolean {
    return (this.subjects[SUIT[city]] & BIT[city]) !== 0;
  }

  private listUses(position: Position, move: CardMove): void {
    if (move.bot.listErrands) move.bot.listErrands(position, this, danger);
    else listEveryUse(position, move, this);
  }

  /** Cities with many cubes, a station or a pawn, or whose card could be passed toward a cure. */
  private markTargets(position: Position): void {
    const { targets } = this;
    for (let color = 0; color < position[At.Colors]; color++) {
      targets[color] = position[At.RiskyCities + color] | this.subjects[color];
      if (isCured(position, color)) continue;
      let most = 0;
      let cards = 0;
      for (let seat = 0; seat < position[At.Seats]; seat++) {
        most = Math.max(most, countOf(position, seat, color));
        cards |= cardsOf(position, seat, color);
      }
      if (most >= 2) targets[color] |= cards;
    }
    for (let city = 0; city < Count.Cities; city++) {
      if (hasStation(position, city)) targets[SUIT[city]] |= BIT[city];
    }
    for (let seat = 0; seat < position[At.Seats]; seat++) {
      targets[SUIT[position[At.Pawn + seat]]] |= BIT[position[At.Pawn + seat]];
    }
  }

  /** What the mover can do at the end of `journey`, with `actions` to spare. */
  private listJobs(position: Position, journey: Errand, city: number, actions: number): void {
    const seat = position[At.Current];
    const route = routeOf(journey);
    const fare = route === Route.Free || route === Route.Event ? NONE : fareOf(journey);
    if (position[At.Cubes + city]) this.listTreatments(position, journey, city, actions);

    const gap = position[At.ToStation + city];
    if (gap === 0) {
      for (let color = 0; color < position[At.Colors]; color++) {
        const cards =
          countOf(position, seat, color) - (fare !== NONE && SUIT[fare] === color ? 1 : 0);
        if (cards < cardsToCure(position, seat) || isCured(position, color)) continue;
        this.add(journey | doing(Job.Cure, color));
      }
    } else if (buildsForFree(position, seat) || (city !== fare && holds(position, seat, city))) {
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
    const seat = position[At.Current];
    const cleared = colorsClearedBy(position, seat);
    for (let color = 0; color < position[At.Colors]; color++) {
      const cubes = cubesAt(position, city, color);
      if (cubes === 0) continue;
      if (cleared & (1 << color)) {
        // Arriving removes these cubes. Free journeys are listed already.
        if (routeOf(journey) !== Route.Free) this.add(journey);
        continue;
      }
      const most = Math.min(Math.ceil(cubes / cubesTreated(position, seat, color)), actions);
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
    const anyCard = givesAnyCard(position, giver);
    for (let color = 0; color < position[At.Colors]; color++) {
      // For a cure, one card of a color is as good as another.
      let useful = !isCured(position, color);
      for (let cards = cardsOf(position, giver, color); cards; cards &= cards - 1) {
        const card = firstCard(color, cards);
        if (card === spent || !(anyCard || card === city)) continue;
        if (useful || this.isSubject(card)) this.add(errand | doing(Job.Go, card));
        useful = false;
      }
    }
  }

  private listOtherPawns(position: Position): void {
    const { routes } = this;
    const actions = position[At.ActionsLeft];
    for (let pawn = 0; pawn < position[At.Seats]; pawn++) {
      if (pawn === position[At.Current] || isOffLimits(position, pawn)) continue;
      const cleared = colorsClearedBy(position, pawn);
      routes.find(position, pawn);
      for (let city = 0; city < Count.Cities; city++) {
        const free = routes.freeCost[city];
        const clears = cleared & (1 << SUIT[city]) && position[At.Cubes + city] > 0;
        if (free === 0 || !(clears || this.isTarget(city))) continue;
        if (free <= actions) this.add(errandTo(pawn, city));
        if (routes.paidCost[city] <= actions && this.isWantedAt(position, pawn, city)) {
          this.add(errandTo(pawn, city) | routes.paidRoute[city]);
        }
      }
    }
  }
}
