import { combinations } from '../../core/lists';
import type { Seat } from '../../core/types';
import { COLORS } from './colors';
import { CITIES, CITY, type City } from './board';
import { whyEventUnplayable, whyIllegal, whyNoActions } from './legality';
import type { Move } from './moves';
import { cardsToCure, cityCards, mayMoveOthers } from './queries';
import type { View } from './state';
import { EVENTS, STATION_LIMIT, type EventCard } from './vocabulary';

const stationSources = (view: View): { from?: City }[] =>
  view.stations.length < STATION_LIMIT ? [{}] : view.stations.map((from) => ({ from }));

function* journeys(view: View, seat: Seat): Generator<Move> {
  const player = view.players[seat];
  const cards = cityCards(player);
  const occupied = new Set(view.players.map(({ city }) => city));
  for (const [pawn, { city }] of view.players.entries()) {
    if (pawn !== seat && !mayMoveOthers(player)) continue;
    const whose = pawn === seat ? {} : { pawn };
    for (const to of CITY[city].links) yield { name: 'drive', to, ...whose };
    for (const to of view.stations) yield { name: 'shuttleFlight', to, ...whose };
    for (const to of cards) yield { name: 'directFlight', to, ...whose };
    for (const to of occupied) yield { name: 'rendezvous', pawn, to };
    if (cards.includes(city))
      for (const to of CITIES) yield { name: 'charterFlight', to, ...whose };
  }
  if (player.role !== 'operations-expert') return;
  for (const card of cards) for (const to of CITIES) yield { name: 'operationsFlight', to, card };
}

function* localActions(view: View, seat: Seat): Generator<Move> {
  const player = view.players[seat];
  for (const source of stationSources(view)) yield { name: 'buildStation', ...source };
  for (const color of COLORS) {
    yield { name: 'treat', color };
    const sets = combinations(cityCards(player, color), cardsToCure(player));
    for (const cards of sets) yield { name: 'cure', color, cards };
  }
  for (const [other, teammate] of view.players.entries()) {
    for (const card of cityCards(player)) yield { name: 'give', card, to: other };
    for (const card of cityCards(teammate)) yield { name: 'take', card, from: other };
  }
  for (const card of EVENTS) yield { name: 'retrieve', card };
}

function eventPlays(view: View, card: EventCard): Move[] {
  switch (card) {
    case 'airlift':
      return view.players.flatMap((_, pawn) => CITIES.map((to) => ({ name: 'airlift', pawn, to })));
    case 'government-grant':
      return stationSources(view).flatMap((source) =>
        CITIES.map((to) => ({ name: 'governmentGrant', to, ...source })),
      );
    case 'resilient-population':
      return view.infectionDiscard.map((city) => ({ name: 'resilientPopulation', card: city }));
    case 'one-quiet-night':
      return [{ name: 'oneQuietNight' }];
    case 'forecast':
      return [{ name: 'forecast' }];
  }
}

function* candidates(view: View, seat: Seat): Generator<Move> {
  const { hand, told } = view.players[seat];
  if (!whyNoActions(view, seat)) {
    yield* journeys(view, seat);
    yield* localActions(view, seat);
  }
  for (const card of EVENTS) {
    if (!whyEventUnplayable(view, seat, card)) yield* eventPlays(view, card);
  }
  for (const card of hand) {
    yield { name: 'discard', card };
    if (!told.includes(card)) yield { name: 'tell', cards: [card] };
  }
  if (view.forecast) yield { name: 'arrange', cards: view.forecast.cards };
  for (const name of ['endActions', 'pass', 'accept', 'decline'] as const) yield { name };
}

/**
 * Every legal move, in a fixed order. Four kinds are thinned out: `arrange` is listed in the order
 * on show, `take` for cards in sight, `tell` one new card at a time, and `trust` not at all.
 */
export const legalMoves = (view: View, seat: Seat): Move[] =>
  [...candidates(view, seat)].filter((move) => !whyIllegal(view, seat, move));
