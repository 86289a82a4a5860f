import { CITIES, type Move } from '../../../src/games/pandemic/rules';
import type { Shortcut } from '../content/types';
import { eventMoveOf, useMove } from './card-moves';
import { SUIT } from './cards';
import {
  cityOf,
  fareOf,
  pawnOf,
  Route,
  routeOf,
  withInputs,
  type Errand,
  type MoveLog,
} from './errand';
import { At, type Position } from './layout';
import { distance, lesser, LINKS } from './map';
import { cubesAt, discard, hasStation } from './position';
import { actsOnArrival, arrive, colorsClearedBy, flightIn, shortcutIn } from './roles';
import { nearestStation } from './stations';

/** The actions that `pawn` needs from `from` to `to` this turn, with no card spent. */
export function freeCost(
  position: Position,
  shortcut: Shortcut | undefined,
  pawn: number,
  from: number,
  to: number,
): number {
  const cost = distance(position, from, to);
  return shortcut && cost > 1 ? lesser(cost, shortcut.cost(position, pawn, to)) : cost;
}

const whose = (position: Position, pawn: number) => (pawn === position[At.Current] ? {} : { pawn });

/** The next city on a free route of `cost` actions. It prefers one where arriving clears cubes. */
function nextStop(position: Position, pawn: number, to: number, cost: number): number {
  const from = position[At.Pawn + pawn];
  const links = LINKS[from];
  const colors = colorsClearedBy(position, pawn);
  let stop = from;
  let mostCleared = -1;
  for (let link = 0; link < links.length; link++) {
    const city = links[link];
    if (distance(position, city, to) >= cost) continue;
    const cleared = colors & (1 << SUIT[city]) ? cubesAt(position, city, SUIT[city]) : 0;
    if (cleared <= mostCleared) continue;
    stop = city;
    mostCleared = cleared;
  }
  if (stop !== from) return stop;
  if (distance(position, from, to) === cost) return nearestStation(position, to);
  return shortcutIn(position)!.stop(position, pawn, to);
}

function freeMove(position: Position, pawn: number, stop: number): Move {
  const from = position[At.Pawn + pawn];
  const to = CITIES[stop];
  if (LINKS[from].includes(stop)) return { name: 'drive', to, ...whose(position, pawn) };
  return hasStation(position, from) && hasStation(position, stop)
    ? { name: 'shuttleFlight', to, ...whose(position, pawn) }
    : shortcutIn(position)!.move(pawn, to);
}

function goForFree(position: Position, pawn: number, to: number, log: MoveLog): void {
  let cost = freeCost(position, shortcutIn(position), pawn, position[At.Pawn + pawn], to);
  position[At.ActionsLeft] -= cost;
  if (log || actsOnArrival(position, pawn)) {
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
    case Route.RoleFlight: {
      const flight = flightIn(position)!;
      goForFree(position, pawn, flight.origin(position), log);
      log?.push(flight.move(CITIES[to], CITIES[fare]));
      flight.effect(position);
      return fly(position, pawn, to, fare);
    }
    case Route.Event:
      return useMove(position, eventMoveOf(fare).use | withInputs(pawn, to), log);
  }
}
