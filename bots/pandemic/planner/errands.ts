import { CUBES_PER_CITY } from '../../../src/games/pandemic/rules';
import type { ErrandSink } from '../content/types';
import {
  EVENT_MOVES,
  eventMoveOf,
  eventsWhere,
  ROLE_MOVES,
  roleJobIn,
  type CardMove,
} from '../model/card-moves';
import { BIT, firstCard, SUIT } from '../model/cards';
import { by, errandTo, Route, type Errand } from '../model/errand';
import { At, Count, NONE, Suit, type Position } from '../model/layout';
import {
  cardsOf,
  countOf,
  cubesAt,
  eventsOf,
  hasPawn,
  hasStation,
  isCured,
  isOffLimits,
  isOnlyPurpleLeft,
  spendersEvents,
} from '../model/position';
import {
  actsOnArrival,
  colorsClearedBy,
  defendsCities,
  movablePawns,
  roleWithMoves,
} from '../model/roles';
import { areJourneysUncertain } from '../model/travel';
import { danger } from '../score/risk';
import { ROLES_BY_WORTH } from '../score/roles';
import { listEveryUse } from './every-use';
import { hasSet, listJobs } from './jobs';
import { isPossible } from './possible';
import { Routes } from './routes';

const MOST_ERRANDS = 2048;

const ROUTE_EVENTS = eventsWhere((bot) => bot.isRoute);
export const OPENING_EVENTS = eventsWhere((bot) => bot.opensTurn);
/** A mask of the other events that are played as part of a turn. */
export const TURN_EVENTS =
  eventsWhere((bot) => !bot.defense || bot.isAlsoPlanned) & ~OPENING_EVENTS;

/** A mask of the events that a plan may play here. A teammate's event can only open a turn. */
export function spendableEvents(position: Position): number {
  const seat = position[At.Current];
  const own = position[At.Spenders] & (1 << seat) ? eventsOf(position, seat) : 0;
  return position[At.StepCount] === 0 ? own | (spendersEvents(position) & TURN_EVENTS) : own;
}

/** An event with which a plan may move a pawn here, or `NONE`. */
export function routeEvent(position: Position): number {
  const events = spendableEvents(position) & ROUTE_EVENTS;
  return events ? firstCard(Suit.Events, events) : NONE;
}

/** Lists the legal errands that are worth scoring. */
export class ErrandList implements ErrandSink {
  readonly errands = new Int32Array(MOST_ERRANDS);
  size = 0;
  /** See `BeamWidths`. */
  skipsWandering = false;
  readonly rolesByWorth = ROLES_BY_WORTH;
  /** Masks, by color, of the cities or their cards that a goal is about. */
  private readonly subjects = new Int16Array(Count.CityColors);
  private readonly routes = new Routes();
  /** Masks, by color, of the cities where a pawn might be wanted: see `markTargets`. */
  private readonly targets = new Int16Array(Count.CityColors);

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
    const goesAnywhere = !this.skipsWandering || position[At.DriveEvents] !== 0;
    const sweeps = actsOnArrival(position, seat);

    for (let city = 0; city < Count.Cities; city++) {
      const errand = errandTo(seat, city);
      const free = routes.freeCost[city];
      const paid = routes.paidCost[city];
      const isTarget = this.isTarget(city);
      const isOfUse =
        goesAnywhere || isTarget || actions === 1 || (sweeps && position[At.Cubes + city] > 0);
      if (free > 0 && free <= actions && isOfUse) this.add(errand);
      if (free < actions) listJobs(position, errand, city, actions - free, this);
      if (paid <= actions && isTarget) {
        if (free > actions && (goesAnywhere || paid === actions))
          this.add(errand | routes.paidRoute[city]);
        if (paid < actions) {
          listJobs(position, errand | routes.paidRoute[city], city, actions - paid, this);
        }
      }
      if (event !== NONE && free > 2 && isTarget) {
        listJobs(position, errand | by(Route.Event, event), city, actions, this);
      }
    }
    const job = roleJobIn(position);
    if (job) this.listRoleJobs(position, job);
    this.listOtherPawns(position);
    const role = roleWithMoves(position);
    if (role !== NONE) {
      for (const move of ROLE_MOVES[role]) if (move !== job) this.listUses(position, move);
    }
    if (areJourneysUncertain(position)) this.dropImpossible(position);
  }

  /** The plays of the events in a mask. They cost no action. */
  listEvents(position: Position, events: number): void {
    this.size = 0;
    if (!events) return;
    this.markTargets(position);
    for (const move of EVENT_MOVES) if (events & BIT[move.card]) this.listUses(position, move);
  }

  /** The plays of the events in a mask, and of a role's free move where its pawn stands. */
  listFreeMoves(position: Position, events: number): void {
    this.listEvents(position, events);
    const job = roleJobIn(position);
    const seat = position[At.Current];
    if (!job || job.isAction) return;
    job.bot.listJobs!(position, errandTo(seat, position[At.Pawn + seat]), this);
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

  isRetrievable(position: Position, event: number): boolean {
    return !eventMoveOf(event).bot.staysDiscarded?.(position);
  }

  worthPassing(position: Position, color: number, cards: number): number {
    if (isOnlyPurpleLeft(position)) return cards;
    // For a cure, one card of a color is as good as another.
    const first = isCured(position, color) ? 0 : cards & -cards;
    return first | (cards & this.subjects[color]);
  }

  isSubject(city: number): boolean {
    return (this.subjects[SUIT[city]] & BIT[city]) !== 0;
  }

  private listUses(position: Position, move: CardMove): void {
    if (move.bot.listErrands) move.bot.listErrands(position, this, danger);
    else listEveryUse(position, move, this);
  }

  /** Cities with many cubes, a station or a pawn, or whose card could be passed toward a cure. */
  private markTargets(position: Position): void {
    const { targets } = this;
    for (let color = 0; color < Count.CityColors; color++) {
      targets[color] =
        position[At.RiskyCities + color] | position[At.PurpleCities + color] | this.subjects[color];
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

  /** A free move with no journey is left to `listFreeMoves`. */
  private listRoleJobs(position: Position, { bot, isAction }: CardMove): void {
    const { routes } = this;
    const spare = position[At.ActionsLeft] - Number(isAction);
    for (let city = 0; city < Count.Cities; city++) {
      const errand = errandTo(position[At.Current], city);
      const free = routes.freeCost[city];
      if (free <= spare && (free > 0 || isAction)) bot.listJobs!(position, errand, this);
      if (routes.paidCost[city] <= spare && this.isTarget(city)) {
        bot.listJobs!(position, errand | routes.paidRoute[city], this);
      }
    }
  }

  private listOtherPawns(position: Position): void {
    const { routes } = this;
    const actions = position[At.ActionsLeft];
    const pawns = movablePawns(position) & ~(1 << position[At.Current]);
    for (let pawn = 0; pawns && pawn < position[At.Seats]; pawn++) {
      if (!(pawns & (1 << pawn)) || isOffLimits(position, pawn)) continue;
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

  private dropImpossible(position: Position): void {
    const { errands, size } = this;
    this.size = 0;
    for (let index = 0; index < size; index++) {
      if (isPossible(position, errands[index])) this.add(errands[index]);
    }
  }
}
