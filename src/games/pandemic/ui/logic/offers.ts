import type { Refusal, Seat } from '../../../core';
import { refuse } from '../../../core/types';
import {
  CITIES,
  CITY,
  EVENT,
  fareFor,
  inputOfKind,
  isCity,
  whyIllegal,
  type Card,
  type City,
  type Move,
  type View,
} from '../../rules';
import {
  cityChosenBy,
  completionsOf,
  extensionsAt,
  listInputOf,
  mapInputOf,
  nearestTo,
  type PartialMove,
} from './picker';
import { findRoutes, journeys } from './routes';
import type { SelectionAction, Tool } from './selection';

/** Something that a click on a city can do, with the city cards that it costs. */
export interface Offer {
  moves: Move[];
  cards: City[];
}

export type Offers = ReadonlyMap<City, Offer[]>;

/** The cities that `tool` can be used on, each with its offers, best first. */
export function offersFor(view: View, seat: Seat, tool: Tool, pawn: Seat): Offers {
  function byCity<M extends Move>(moves: M[], cityOf: (move: M) => City): Offers {
    const offersAt = (city: City) =>
      moves
        .filter((move) => cityOf(move) === city)
        .map((move) => ({ moves: [move], cards: [fareFor(view, seat, move) ?? []].flat() }));
    return new Map(
      CITIES.map((city) => [city, offersAt(city)] as const).filter(([, all]) => all.length),
    );
  }

  if (tool.kind === 'travel') return findRoutes(view, seat, pawn);
  if (tool.kind === 'fare') {
    // A direct flight needs its card even where it costs none.
    const cardOf = (move: Move) =>
      move.name === 'directFlight' ? move.to : fareFor(view, seat, move);
    const flights = journeys(view, seat, pawn).filter((move) => cardOf(move) === tool.card);
    return byCity(flights, ({ to }) => to);
  }
  const { partial } = tool;
  return byCity(completionsOf(view, seat, partial, pawn), (move) => cityChosenBy(move, partial));
}

const withCity = (partial: PartialMove, city: City): PartialMove => ({
  ...partial,
  [mapInputOf(partial)!]: city,
});

/** Why a city has no offer. `null` means that it is merely too far. */
export function whyNoOffer(
  view: View,
  seat: Seat,
  tool: Tool,
  pawn: Seat,
  city: City,
): Refusal | null {
  const partial = tool.kind === 'pick' ? tool.partial : { name: 'drive' };
  if (listInputOf(partial)) {
    const [move] = extensionsAt(view, partial, city);
    return move
      ? whyIllegal(view, seat, move)
      : refuse('noCubes', { city, color: CITY[city].color });
  }
  const pawnInput = inputOfKind(partial, 'pawn');
  const aimed = withCity(pawnInput ? { ...partial, [pawnInput]: pawn } : partial, city);
  const move = nearestTo(view, seat, aimed);
  const refusal = move && whyIllegal(view, seat, move);
  return refusal?.code === 'notLinked' ? null : refusal;
}

/** The move after a click on `city`, if a second click on the map must tell its offers apart. */
export function nextMapStep(city: City, tool: Tool, offers: Offer[]): PartialMove | null {
  if (tool.kind !== 'pick' || offers.length < 2 || listInputOf(tool.partial)) return null;
  const partial = withCity(tool.partial, city);
  return mapInputOf(partial) ? partial : null;
}

/** What a choice on the map leads to: moves to play, or a further choice. */
export type Outcome = { moves: Move[] } | SelectionAction;

/** A list only grows, until the player says that it is complete. */
export const takeOffer = ({ moves }: Offer): Outcome =>
  listInputOf(moves[0]) ? { type: 'pick', partial: moves[0] } : { moves };

/** A click plays at once only if there is nothing to choose and no city card to lose. */
export function clickOn(city: City, tool: Tool, offers: Offer[] = []): Outcome {
  if (offers.length === 1 && offers[0].cards.length === 0) return takeOffer(offers[0]);
  const partial = nextMapStep(city, tool, offers);
  return partial ? { type: 'pick', partial } : { type: 'city', city };
}

/** What picking up a card leads to. A flight with only one destination goes straight to asking. */
export function pickUp(view: View, seat: Seat, pawn: Seat, card: Card): SelectionAction {
  if (!isCity(card)) return { type: 'pick', partial: { name: EVENT[card].name } };
  const tool: Tool = { kind: 'fare', card };
  const [only, ...others] = offersFor(view, seat, tool, pawn).keys();
  return { type: 'tool', tool, city: others.length === 0 ? only : undefined };
}
