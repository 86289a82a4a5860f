// The rules move every piece through these functions, and a board's animation does the same.
import { combineChanges } from '../../core/cards';
import type { Seat } from '../../core/types';
import { CARD_DEFINITIONS } from '../content';
import type { City } from './board';
import type { Color } from './colors';
import { asLayers, removeFromLayers, removeFromPiles } from './decks';
import type { Changes } from './definitions';
import type { Facts } from './facts';
import { freshTurn } from './fields';
import { cubesIn } from './queries';
import { numbersOf } from './roles';
import type { Player, View } from './state';
import { EPIDEMIC, type Card } from './vocabulary';

export function setCubes(view: Pick<View, 'cubes'>, city: City, color: Color, count: number): void {
  const cubes = { ...view.cubes[city], [color]: count };
  if (count === 0) delete cubes[color];
  if (Object.keys(cubes).length > 0) view.cubes[city] = cubes;
  else delete view.cubes[city];
}

const takeCubes = (view: View, { city, color, count }: Facts['treated']) =>
  setCubes(view, city, color, cubesIn(view, city, color) - count);

function removeFromHand(player: Player, card: Card): void {
  if (!player.hand.includes(card)) player.unseen -= 1;
  player.hand = player.hand.filter((held) => held !== card);
  player.told = player.told.filter((held) => held !== card);
}

function discard(view: View, { seat, card }: { seat: Seat; card?: Card }): void {
  if (!card) return;
  removeFromHand(view.players[seat], card);
  view.playerDiscard.push(card);
}

function flipInfectionCard(view: View, { city }: { city: City | null }): void {
  if (!city) return;
  removeFromLayers(view, [city]);
  view.infectionDiscard.push(city);
}

const BASIC_CHANGES: Changes = {
  turn(view, { seat, number }) {
    const actionsLeft = numbersOf(view.players[seat]).actions;
    Object.assign(view, freshTurn(seat), { turn: number, actionsLeft });
  },
  moved(view, fact) {
    discard(view, fact);
    view.players[fact.pawn].city = fact.to;
  },
  built(view, fact) {
    discard(view, fact);
    view.stations = [...view.stations.filter((city) => city !== fact.from), fact.city];
  },
  treated: takeCubes,
  swept: takeCubes,
  shared(view, { seat, other, card }) {
    removeFromHand(view.players[seat], card);
    view.players[other].hand.push(card);
    if (!view.rules.openHands) view.players[other].told.push(card);
  },
  cured(view, { seat, color, cards }) {
    for (const card of cards) discard(view, { seat, card });
    view.cures[color] = 'cured';
  },
  eradicated(view, { color }) {
    view.cures[color] = 'eradicated';
  },
  event(view, fact) {
    if (!fact.stored) return discard(view, fact);
    view.players[fact.seat].stored = null;
    view.removed.push(fact.card);
  },
  discarded: discard,
  drew(view, { seat, count, cards, epidemics }) {
    removeFromPiles(view, count + epidemics, epidemics);
    view.players[seat].hand.push(...cards);
    view.players[seat].unseen += count - cards.length;
    view.actionsLeft = 0;
    view.epidemicsPending = epidemics;
  },
  epidemic(view, fact) {
    view.epidemicsPending -= 1;
    view.epidemics = fact.number;
    if (view.rules.edition === 1) view.playerDiscard.push(EPIDEMIC);
    flipInfectionCard(view, fact);
  },
  intensified(view) {
    view.infectionLayers.unshift(...asLayers(view.infectionDiscard));
    view.infectionDiscard = [];
  },
  infectionCard: flipInfectionCard,
  cubes(view, { city, color, count }) {
    setCubes(view, city, color, cubesIn(view, city, color) + count);
  },
  outbreak(view, { number }) {
    view.outbreaks = number;
  },
  ended(view, { won, reason }) {
    view.result = { won, reason };
  },
};

/** Makes a fact's public change in place, on a whole state or on any seat's view. */
export const applyChange = combineChanges<View, Facts>(BASIC_CHANGES, CARD_DEFINITIONS);
