import type { Seat } from '../../../core';
import {
  argumentOfKind,
  eventsInForce,
  fareFor,
  inputOfKind,
  isJourney,
  legalMovesNamed,
  legalMovesWhere,
  pawnMovedBy,
  type City,
  type TravelMove,
  type View,
} from '../../rules';
import { simulate } from './simulate';

/** A way to a city. Each move costs an action. */
export interface Route {
  moves: TravelMove[];
  cards: City[];
}

/** The legal single actions by which `seat` can move `pawn`. */
export const journeys = (view: View, seat: Seat, pawn: Seat): TravelMove[] =>
  (legalMovesWhere(view, seat, isJourney) as TravelMove[]).filter(
    (move) => pawnMovedBy(seat, move) === pawn && !namesColor(move),
  );

const namesColor = (move: TravelMove) => argumentOfKind(move, 'color') !== undefined;

/** Where the last step may name a color to treat on arrival, there is a route for each. */
function withColors(view: View, seat: Seat, route: Route): Route[] {
  const [before, last] = [route.moves.slice(0, -1), route.moves.at(-1)!];
  if (!inputOfKind(last, 'color') || eventsInForce(view).length === 0) return [route];
  const position = before.reduce((at, move) => simulate(at, seat, move), view);
  const named = (legalMovesNamed(position, seat, last.name) as TravelMove[]).filter(
    (move) =>
      namesColor(move) &&
      move.to === last.to &&
      pawnMovedBy(seat, move) === pawnMovedBy(seat, last),
  );
  return named.length > 0 ? named.map((move) => ({ ...route, moves: [...before, move] })) : [route];
}

/** Whether `known`, which takes no more actions, leaves no reason to consider `route`. */
const outdoes = (known: Route, route: Route): boolean =>
  known.cards.length < route.cards.length ||
  known.cards.every((card) => route.cards.includes(card));

const cheapestFirst = (a: Route, b: Route): number =>
  a.cards.length - b.cards.length || a.moves.length - b.moves.length;

/** Saving one card at the price of another is worth one more action at most. */
const worthOffering = (route: Route, _: number, all: Route[]): boolean =>
  route.moves.length <=
  all.find(({ cards }) => cards.length === route.cards.length)!.moves.length + 1;

/**
 * Where `seat` can bring `pawn` with the actions left. Each city's routes come cheapest first:
 * fewest cards, then fewest actions. One that spends more cards is there only if it is faster.
 */
export function findRoutes(view: View, seat: Seat, pawn: Seat): Map<City, Route[]> {
  const home = view.players[pawn].city;
  const staying: Route = { moves: [], cards: [] };
  const found = new Map<City, Route[]>([[home, [staying]]]);
  let frontier = [{ position: view, route: staying }];

  while (frontier.length > 0) {
    const steps = frontier.flatMap(({ position, route }) =>
      journeys(position, seat, pawn).map((move) => {
        const fare = fareFor(position, seat, move);
        const cards = fare ? [...route.cards, fare] : route.cards;
        return { position, move, route: { moves: [...route.moves, move], cards } };
      }),
    );
    frontier = [];
    for (const { position, move, route } of steps.sort((a, b) => cheapestFirst(a.route, b.route))) {
      const known = found.get(move.to) ?? [];
      if (known.some((other) => outdoes(other, route))) continue;
      found.set(move.to, [...known, route]);
      if (position.actionsLeft > 1)
        frontier.push({ position: simulate(position, seat, move), route });
    }
  }

  found.delete(home);
  return new Map(
    [...found].map(([city, routes]) => [
      city,
      routes
        .toSorted(cheapestFirst)
        .filter(worthOffering)
        .flatMap((route) => withColors(view, seat, route)),
    ]),
  );
}
