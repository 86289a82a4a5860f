import type { Refusal, Seat } from '../../../core';
import {
  CITIES,
  fareFor,
  isCity,
  legalMoves,
  whyIllegal,
  type Card,
  type City,
  type Move,
  type TravelMove,
  type View,
} from '../../rules';
import { findRoutes, journeys } from './routes';
import type { Choice, Tool } from './selection';

/** Something that a click on a city can do, with the city cards that it costs. */
export interface Offer {
  moves: Move[];
  cards: City[];
}

export type Offers = ReadonlyMap<City, Offer[]>;

/** The move that `tool` would most plainly make at `city`, legal or not. */
function plainMove(tool: Tool, pawn: Seat, city: City): Move {
  switch (tool.kind) {
    case 'airlift':
      return { name: 'airlift', pawn, to: city };
    case 'grant':
      return { name: 'governmentGrant', to: city };
    case 'relocate':
      return tool.grantTo
        ? { name: 'governmentGrant', to: tool.grantTo, from: city }
        : { name: 'buildStation', from: city };
    default:
      return { name: 'drive', pawn, to: city };
  }
}

const byCity = (offersAt: (city: City) => Offer[]): Offers =>
  new Map(CITIES.map((city) => [city, offersAt(city)] as const).filter(([, all]) => all.length));

function flights(view: View, seat: Seat, pawn: Seat, wanted: (move: TravelMove) => boolean) {
  const moves = journeys(view, seat, pawn).filter(wanted);
  return byCity((city) =>
    moves
      .filter(({ to }) => to === city)
      .map((move) => ({ moves: [move], cards: [fareFor(view, seat, move)!] })),
  );
}

/** The cities that `tool` can be used on, each with its offers, best first. */
export function offersFor(view: View, seat: Seat, tool: Tool, pawn: Seat): Offers {
  const free = (move: Move): Offer => ({ moves: [move], cards: [] });
  switch (tool.kind) {
    case 'travel':
      return findRoutes(view, seat, pawn);
    case 'fare':
      return flights(view, seat, pawn, (move) => fareFor(view, seat, move) === tool.card);
    case 'operationsFlight':
      return flights(view, seat, pawn, ({ name }) => name === 'operationsFlight');
    case 'grant': {
      const grants = legalMoves(view, seat).filter((move) => move.name === 'governmentGrant');
      return byCity((city) => grants.filter(({ to }) => to === city).map(free));
    }
    default:
      return byCity((city) => {
        const move = plainMove(tool, pawn, city);
        return whyIllegal(view, seat, move) ? [] : [free(move)];
      });
  }
}

/** Why a city has no offer. `null` means that it is merely too far. */
export function whyNoOffer(
  view: View,
  seat: Seat,
  tool: Tool,
  pawn: Seat,
  city: City,
): Refusal | null {
  const refusal = whyIllegal(view, seat, plainMove(tool, pawn, city));
  return refusal?.code === 'notLinked' ? null : refusal;
}

/** A click plays at once only if there is nothing to choose and no city card to lose. */
export function clickOn(city: City, tool: Tool, offers: Offer[] = []): { moves: Move[] } | Choice {
  if (offers.length === 1 && offers[0].cards.length === 0) return { moves: offers[0].moves };
  if (tool.kind === 'grant' && offers.length > 1) {
    return { type: 'tool', tool: { kind: 'relocate', grantTo: city } };
  }
  return { type: 'city', city };
}

/** What picking up a card leads to. A flight with only one destination goes straight to asking. */
export function pickUp(view: View, seat: Seat, pawn: Seat, card: Card): Choice {
  if (card === 'airlift') return { type: 'tool', tool: { kind: 'airlift' } };
  if (card === 'government-grant') return { type: 'tool', tool: { kind: 'grant' } };
  if (!isCity(card)) return { type: 'dialog', dialog: card };
  const tool: Tool = { kind: 'fare', card };
  const [only, ...others] = offersFor(view, seat, tool, pawn).keys();
  return { type: 'tool', tool, city: others.length === 0 ? only : undefined };
}
