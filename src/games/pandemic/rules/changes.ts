// The rules move every piece through these functions, and a board's animation does the same.
import { combineChanges } from '../../core/cards';
import type { Seat } from '../../core/types';
import { CARD_DEFINITIONS } from '../content';
import type { City } from './board';
import { setCubes, takeCubes } from './cubes';
import { asLayers, removeFromLayers, removeFromPiles } from './decks';
import type { Changes } from './definitions';
import type { Facts } from './facts';
import { freshTurn } from './fields';
import { endLoan } from './loans';
import { cubesIn } from './queries';
import { numbersOf } from './roles';
import type { Player, View } from './state';
import { CARDS_PER_DRAW, EPIDEMIC, type Card, type InfectionCard } from './vocabulary';

function removeFromHand(player: Player, card: Card): void {
  if (!player.hand.includes(card)) player.unseen -= 1;
  player.hand = player.hand.filter((held) => held !== card);
  player.told = player.told.filter((held) => held !== card);
  endLoan(player, card);
}

/** Everyone has seen the card go to this hand. */
function addToHand(view: View, seat: Seat, card: City): void {
  view.players[seat].hand.push(card);
  if (!view.rules.openHands) view.players[seat].told.push(card);
}

function showCard(view: View, seat: Seat, card: Card): void {
  const player = view.players[seat];
  if (view.rules.openHands || player.told.includes(card)) return;
  player.told = [...player.told, card];
  if (player.hand.includes(card)) return;
  player.hand = [...player.hand, card];
  player.unseen -= 1;
}

function discard(view: View, { seat, card }: { seat: Seat; card?: Card }): void {
  if (!card) return;
  removeFromHand(view.players[seat], card);
  view.playerDiscard.push(card);
}

function discardInfectionCard(view: View, { card }: { card: InfectionCard }): void {
  removeFromLayers(view, [card]);
  view.infectionDiscard.push(card);
}

const BASIC_CHANGES: Changes = {
  turn(view, { seat, number }) {
    const actionsLeft = numbersOf(view.players[seat]).actions;
    Object.assign(view, freshTurn(seat), { turn: number, actionsLeft });
  },
  moved(view, fact) {
    discard(view, fact);
    if (fact.shown) showCard(view, fact.seat, fact.shown);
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
    addToHand(view, other, card);
  },
  recovered(view, { other, card }) {
    view.playerDiscard = view.playerDiscard.filter((discarded) => discarded !== card);
    addToHand(view, other, card);
  },
  actionsGained(view, { count }) {
    view.actionsLeft += count;
  },
  roleChanged(view, { other, role }) {
    view.players[other].role = role;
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
    endLoan(view.players[fact.seat], fact.card);
    view.removed.push(fact.card);
  },
  lent(view, { seat, card, lent }) {
    const player = view.players[seat];
    if (!lent) return endLoan(player, card);
    if (player.stored !== card) showCard(view, seat, card);
    player.lent = [...(player.lent ?? []), card];
  },
  discarded: discard,
  drew(view, { seat, count, cards, epidemics, faceUp = [] }) {
    removeFromPiles(view, CARDS_PER_DRAW, epidemics);
    view.players[seat].hand.push(...cards);
    view.players[seat].unseen += count - cards.length;
    view.actionsLeft = 0;
    view.epidemicsPending = epidemics;
    view.pendingCards = [...faceUp];
  },
  mutation(view, { card }) {
    view.pendingCards.shift();
    view.removed.push(card);
  },
  epidemic(view, fact) {
    view.epidemicsPending -= 1;
    view.pendingCards.shift();
    view.epidemics = fact.number;
    if (fact.card) view.removed.push(fact.card);
    if (view.rules.edition === 1) view.playerDiscard.push(EPIDEMIC);
    if (fact.city) discardInfectionCard(view, { card: fact.city });
  },
  bottomCard: discardInfectionCard,
  intensified(view) {
    view.infectionLayers.unshift(...asLayers(view.infectionDiscard));
    view.infectionDiscard = [];
  },
  infectionCard: (view, { city }) => discardInfectionCard(view, { card: city }),
  mutationFlip: discardInfectionCard,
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
