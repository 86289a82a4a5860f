import type { Chance } from '../../core/chance';
import type { Seat } from '../../core/types';
import { hasPlayableEvent } from './events';
import { playerCardsOf, setOf } from './match-set';
import { isWindow } from './queries';
import type { Player, State, View } from './state';
import {
  EPIDEMIC,
  isEvent,
  type Card,
  type DeckCard,
  type MutationCard,
  type StrainCard,
} from './vocabulary';

const conceal = (player: Player): Player => ({
  ...player,
  // A copy, because a board's animation adds cards to each list.
  hand: [...player.told],
  unseen: player.hand.length - player.told.length,
});

export function viewFor({ secret, ...view }: State, viewer: Seat | null): View {
  if (view.rules.openHands) return view;
  const players = view.players.map((player, seat) => (seat === viewer ? player : conceal(player)));
  const seen = { ...view, players };
  // A window waits for the holders of events, so being awaited or having passed tells of a card.
  const isKnown = (seat: Seat) => seat === viewer || hasPlayableEvent(seen, seat);
  return {
    ...seen,
    waitingFor: isWindow(view.step) ? view.waitingFor.filter(isKnown) : view.waitingFor,
    passed: view.passed.filter(isKnown),
  };
}

export const withEmptyDecks = (view: View): State => ({
  ...view,
  secret: { playerDeck: [], infectionDeck: [] },
});

/** Whether a window waits for `seat` because of a card that the others do not know of. */
export function isSecretlyAwaited(view: View, seat: Seat): boolean {
  if (view.rules.openHands || !isWindow(view.step) || !view.waitingFor.includes(seat)) return false;
  return !hasPlayableEvent({ ...view, players: view.players.map(conceal) }, seat);
}

function unseenAmong<Id extends DeckCard>(view: View, cards: readonly Id[]): Id[] {
  const held = view.players.flatMap(({ hand, stored }) => [...hand, stored]);
  const seen = new Set([...held, ...view.playerDiscard, ...view.removed, ...view.pendingCards]);
  return cards.filter((card) => !seen.has(card));
}

/**
 * The cards that lie in the deck or in a part of a hand that the viewer cannot see, and with them
 * the `eventsLeftOut`.
 */
export const unseenCards = (view: View): Card[] => unseenAmong(view, playerCardsOf(view.rules));

/** The deck's epidemics are some of these. */
export const unseenStrainCards = (view: View): StrainCard[] =>
  unseenAmong(view, setOf(view.rules).strainCards);

/** All of them lie in the deck. */
export const unseenMutationCards = (view: View): MutationCard[] =>
  unseenAmong(view, setOf(view.rules).mutationCards);

/** A window that waits for nobody in sight needs a holder: this draws one, and the event. */
function withGuessedHolder(view: View, chance: Chance): View {
  if (!isWindow(view.step) || view.waitingFor.length > 0) return view;
  const guesses = view.players.flatMap((player, seat) => {
    if (player.unseen === 0 || view.passed.includes(seat)) return [];
    return unseenCards(view)
      .filter(isEvent)
      .map((card) => ({ ...player, hand: [...player.hand, card], unseen: player.unseen - 1 }))
      .map((holder) => ({ ...view, players: view.players.with(seat, holder), waitingFor: [seat] }))
      .filter((guess) => hasPlayableEvent(guess, seat));
  });
  return chance.pick('guess', guesses);
}

/** A table without an expansion must use no chance for its cards, or a seeded guess would change. */
const shuffledIfAny = <Id>(cards: Id[], chance: Chance): Id[] =>
  cards.length > 0 ? chance.shuffle('guess', cards) : [];

function guessCardsInGame(view: View, chance: Chance): Card[] {
  const unseen = unseenCards(view);
  const doubtful = view.eventsLeftOut > 0 ? unseen.filter(isEvent) : [];
  const leftOut: Card[] = shuffledIfAny(doubtful, chance).slice(0, view.eventsLeftOut);
  return unseen.filter((card) => !leftOut.includes(card));
}

function guessPlayerDeck(view: View, cards: Card[], chance: Chance): DeckCard[] {
  const mutations = unseenMutationCards(view);
  const rest = mutations.length > 0 ? chance.shuffle('guess', [...cards, ...mutations]) : cards;
  const strainCards = shuffledIfAny(unseenStrainCards(view), chance);
  return view.playerPiles.flatMap(({ size, epidemics }) =>
    chance.shuffle<DeckCard>('guess', [
      ...rest.splice(0, size - epidemics),
      ...Array.from({ length: epidemics }, () => strainCards.pop() ?? EPIDEMIC),
    ]),
  );
}

export function imagine(seen: View, chance: Chance): State {
  const view = withGuessedHolder(seen, chance);
  const cards = chance.shuffle('guess', guessCardsInGame(view, chance));
  const players = view.players.map((player) => ({
    ...player,
    hand: [...player.hand, ...cards.splice(0, player.unseen)],
    unseen: 0,
  }));
  const playerDeck = guessPlayerDeck(view, cards, chance);
  const infectionDeck = view.infectionLayers.flatMap((layer) => chance.shuffle('guess', layer));
  return { ...view, players, secret: { playerDeck, infectionDeck } };
}
