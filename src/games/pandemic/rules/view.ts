import type { Chance } from '../../core/chance';
import type { Seat } from '../../core/types';
import type { Player, State, View } from './state';
import { CARDS, EPIDEMIC, type Card, type DeckCard } from './vocabulary';

const conceal = (player: Player): Player => ({
  ...player,
  hand: player.told,
  unseen: player.hand.length - player.told.length,
});

export function viewFor({ secret, ...view }: State, viewer: Seat | null): View {
  if (view.rules.openHands) return view;
  const players = view.players.map((player, seat) => (seat === viewer ? player : conceal(player)));
  return { ...view, players };
}

/** The player cards that lie in the deck or in a part of a hand that the viewer cannot see. */
export function unseenCards(view: View): Card[] {
  const held = view.players.flatMap(({ hand, stored }) => [...hand, stored]);
  const seen = new Set([...held, ...view.playerDiscard, ...view.removed]);
  return CARDS.filter((card) => !seen.has(card));
}

export function imagine(view: View, chance: Chance): State {
  const cards = chance.shuffle('guess', unseenCards(view));
  const players = view.players.map((player) => ({
    ...player,
    hand: [...player.hand, ...cards.splice(0, player.unseen)],
    unseen: 0,
  }));
  const playerDeck = view.playerPiles.flatMap(({ size, epidemics }) =>
    chance.shuffle<DeckCard>('guess', [
      ...cards.splice(0, size - epidemics),
      ...Array<DeckCard>(epidemics).fill(EPIDEMIC),
    ]),
  );
  const infectionDeck = view.infectionLayers.flatMap((layer) => chance.shuffle('guess', layer));
  return { ...view, players, secret: { playerDeck, infectionDeck } };
}
