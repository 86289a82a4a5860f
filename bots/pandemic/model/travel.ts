import { CITIES, type Move } from '../../../src/games/pandemic/rules';
import { sweepMedicsCity } from './disease';
import { cityOf, fareOf, pawnOf, Route, routeOf, type Errand } from './errand';
import { Count, DRIVES, Event, LINKS, Role, SUIT } from './map';
import {
  At,
  cubesAt,
  discard,
  distance,
  hasStation,
  isCured,
  spendEvent,
  type Position,
} from './position';

/** Collects the real moves. Planning passes none, and so allocates nothing. */
export type MoveLog = Move[] | undefined;

const isDispatching = (position: Position) =>
  position[At.Role + position[At.Current]] === Role.Dispatcher;

/** The actions that `pawn` needs from `from` to `to` this turn, with no card spent. */
export function freeCost(position: Position, pawn: number, from: number, to: number): number {
  let cost = distance(position, from, to);
  if (cost < 2 || !isDispatching(position)) return cost;
  for (let other = 0; other < position[At.Seats]; other++) {
    if (other === pawn) continue;
    cost = Math.min(cost, 1 + distance(position, position[At.Pawn + other], to));
  }
  return cost;
}

function arrive(position: Position, pawn: number, city: number): void {
  position[At.Pawn + pawn] = city;
  if (pawn === position[At.Medic]) sweepMedicsCity(position);
}

const whose = (position: Position, pawn: number) => (pawn === position[At.Current] ? {} : { pawn });

/** The next city on a free route of `cost` actions. The Medic prefers one that he would sweep. */
function nextStop(position: Position, pawn: number, to: number, cost: number): number {
  const from = position[At.Pawn + pawn];
  const links = LINKS[from];
  let stop = from;
  let mostSwept = -1;
  for (let link = 0; link < links.length; link++) {
    const city = links[link];
    if (distance(position, city, to) >= cost) continue;
    const sweeps = pawn === position[At.Medic] && isCured(position, SUIT[city]);
    const swept = sweeps ? cubesAt(position, city, SUIT[city]) : 0;
    if (swept <= mostSwept) continue;
    stop = city;
    mostSwept = swept;
  }
  if (stop !== from) return stop;
  if (distance(position, from, to) === cost) return nearestStation(position, to);
  let other = 0;
  while (other === pawn || distance(position, position[At.Pawn + other], to) >= cost) other++;
  return position[At.Pawn + other];
}

function nearestStation(position: Position, city: number): number {
  const drives = position[At.ToStation + city];
  let station = 0;
  while (!hasStation(position, station) || DRIVES[station * Count.Cities + city] > drives)
    station++;
  return station;
}

function freeMove(position: Position, pawn: number, stop: number): Move {
  const from = position[At.Pawn + pawn];
  const to = CITIES[stop];
  if (LINKS[from].includes(stop)) return { name: 'drive', to, ...whose(position, pawn) };
  return hasStation(position, from) && hasStation(position, stop)
    ? { name: 'shuttleFlight', to, ...whose(position, pawn) }
    : { name: 'rendezvous', pawn, to };
}

function goForFree(position: Position, pawn: number, to: number, log: MoveLog): void {
  let cost = freeCost(position, pawn, position[At.Pawn + pawn], to);
  position[At.ActionsLeft] -= cost;
  if (log || (pawn === position[At.Medic] && position[At.Cured])) {
    for (; cost > 0; cost--) {
      const stop = nextStop(position, pawn, to, cost);
      log?.push(freeMove(position, pawn, stop));
      arrive(position, pawn, stop);
    }
  }
  position[At.Pawn + pawn] = to;
}

function fly(position: Position, pawn: number, to: number, fare: number): void {
  discard(position, position[At.Current], fare);
  position[At.ActionsLeft]--;
  arrive(position, pawn, to);
}

/** Makes an errand's journey. */
export function travel(position: Position, errand: Errand, log: MoveLog): void {
  const pawn = pawnOf(errand);
  const to = cityOf(errand);
  const fare = fareOf(errand);
  switch (routeOf(errand)) {
    case Route.Free:
      return goForFree(position, pawn, to, log);
    case Route.Direct:
      log?.push({ name: 'directFlight', to: CITIES[fare], ...whose(position, pawn) });
      fly(position, pawn, fare, fare);
      return goForFree(position, pawn, to, log);
    case Route.Charter:
      goForFree(position, pawn, fare, log);
      log?.push({ name: 'charterFlight', to: CITIES[to], ...whose(position, pawn) });
      return fly(position, pawn, to, fare);
    case Route.Operations:
      goForFree(position, pawn, nearestStation(position, position[At.Pawn + pawn]), log);
      log?.push({ name: 'operationsFlight', to: CITIES[to], card: CITIES[fare] });
      position[At.UsedOperationsFlight] = 1;
      return fly(position, pawn, to, fare);
    case Route.Airlift:
      log?.push({ name: 'airlift', pawn, to: CITIES[to] });
      spendEvent(position, Event.Airlift);
      return arrive(position, pawn, to);
  }
}
