import { CITIES, type Move } from '../../../src/games/pandemic/rules';
import { ONGOING } from '../../search';
import type { Shortcut } from '../content/types';
import { eventMoveOf, useMove } from './card-moves';
import { firstCard, SUIT } from './cards';
import {
  cardSpentOn,
  cityOf,
  fareOf,
  pawnOf,
  Route,
  routeOf,
  withInputs,
  type Errand,
  type MoveLog,
} from './errand';
import { At, NONE, Suit, type Position } from './layout';
import { distance, drives, lesser, LINKS } from './map';
import { cubesAt, discard, hasStation, mayLeave } from './position';
import {
  actsOnArrival,
  arrive,
  colorsClearedBy,
  cubesSweptBy,
  flightIn,
  shortcutIn,
} from './roles';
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

/** How much better one city is to pass through than another: about the cubes that it removes. */
function stopWorth(position: Position, pawn: number, city: number): number {
  const cubes = position[At.Cubes + city];
  if (cubes === 0) return 0;
  const color = SUIT[city];
  if (colorsClearedBy(position, pawn) & (1 << color)) return cubesAt(position, city, color);
  if (position[At.DriveEvents] && pawn === position[At.Current])
    return cubesAt(position, city, color);
  return cubes & position[At.HoldingCubes] ? -1 : cubesSweptBy(position, pawn, city);
}

/** The next city on a free route of `cost` actions. */
function nextStop(position: Position, pawn: number, to: number, cost: number): number {
  const from = position[At.Pawn + pawn];
  const links = LINKS[from];
  let stop = from;
  let most = -Infinity;
  for (let link = 0; link < links.length; link++) {
    const city = links[link];
    if (distance(position, city, to) >= cost) continue;
    const worth = stopWorth(position, pawn, city);
    if (worth <= most) continue;
    stop = city;
    most = worth;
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

/** Whether a journey can be cut short, or can change what there is to do at its end. */
export const areJourneysUncertain = (position: Position): boolean =>
  (position[At.HoldingCubes] | position[At.DriveEvents]) !== 0;

const canSetOut = (position: Position, pawn: number): boolean =>
  position[At.Status] === ONGOING && mayLeave(position, pawn);

function callDriveHooks(position: Position, city: number): void {
  for (let events = position[At.DriveEvents]; events; events &= events - 1) {
    eventMoveOf(firstCard(Suit.Events, events)).bot.onDrive!(position, city);
  }
}

function goForFree(position: Position, pawn: number, to: number, log: MoveLog): boolean {
  let cost = freeCost(position, shortcutIn(position), pawn, position[At.Pawn + pawn], to);
  position[At.ActionsLeft] -= cost;
  if (log || actsOnArrival(position, pawn) || areJourneysUncertain(position)) {
    for (; cost > 0; cost--) {
      if (!canSetOut(position, pawn)) return false;
      const stop = nextStop(position, pawn, to, cost);
      const isDrive = drives(position[At.Pawn + pawn], stop) === 1;
      log?.push(freeMove(position, pawn, stop));
      arrive(position, pawn, stop);
      if (isDrive && pawn === position[At.Current]) callDriveHooks(position, stop);
    }
  }
  position[At.Pawn + pawn] = to;
  return true;
}

function fly(position: Position, pawn: number, to: number, spent: number): boolean {
  if (!canSetOut(position, pawn)) return false;
  if (spent !== NONE) discard(position, position[At.Current], spent);
  position[At.ActionsLeft]--;
  arrive(position, pawn, to);
  return true;
}

/** Makes an errand's journey, and says whether the pawn got through. */
export function travel(position: Position, errand: Errand, log?: MoveLog): boolean {
  const pawn = pawnOf(errand);
  const to = cityOf(errand);
  const fare = fareOf(errand);
  switch (routeOf(errand)) {
    case Route.Free:
      return goForFree(position, pawn, to, log);
    case Route.Direct:
    case Route.ShownCard:
      log?.push({ name: 'directFlight', to: CITIES[fare], ...whose(position, pawn) });
      return fly(position, pawn, fare, cardSpentOn(errand)) && goForFree(position, pawn, to, log);
    case Route.Charter:
      if (!goForFree(position, pawn, fare, log)) return false;
      log?.push({ name: 'charterFlight', to: CITIES[to], ...whose(position, pawn) });
      return fly(position, pawn, to, fare);
    case Route.RoleFlight: {
      const flight = flightIn(position)!;
      if (!goForFree(position, pawn, flight.origin(position), log)) return false;
      log?.push(flight.move(CITIES[to], CITIES[fare]));
      flight.effect(position);
      return fly(position, pawn, to, fare);
    }
    case Route.Event:
      if (!canSetOut(position, pawn)) return false;
      useMove(position, eventMoveOf(fare).use | withInputs(pawn, to), log);
      return true;
  }
}
