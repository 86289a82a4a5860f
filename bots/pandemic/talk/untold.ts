// With hidden hands, what the table does not know of.
import type { PlayView, Seat } from '../../../src/games/core';
import { unseenCards, type Pandemic, type View } from '../../../src/games/pandemic/rules';
import { stakeIn } from '../../../src/games/pandemic/talk';

/** Whether the seat holds a card that the table does not know of. */
export function hasUntoldCards({ rules, players }: View, seat: Seat): boolean {
  return !rules.openHands && players[seat].hand.length > players[seat].told.length;
}

/** The view without the cards that only its seat knows of. */
export function inPublic(view: View): View {
  if (view.rules.openHands) return view;
  const players = view.players.map((player) => {
    const unseen = player.unseen + player.hand.length - player.told.length;
    return { ...player, hand: player.told, unseen };
  });
  return { ...view, players };
}

/** A person who offers an untold card is taken at their word. */
export function withOfferedCards(view: PlayView<Pandemic>): PlayView<Pandemic> {
  let unseen = unseenCards(view);
  const players = view.players.map((player, seat) => {
    const offered = view.talk.wishes
      .filter(({ from, wish }) => from === seat && wish.type === 'take')
      .flatMap((task) => stakeIn(view, task).cards);
    const cards = unseen.filter((card) => offered.includes(card)).slice(0, player.unseen);
    unseen = unseen.filter((card) => !cards.includes(card));
    return { ...player, hand: [...player.hand, ...cards], unseen: player.unseen - cards.length };
  });
  return { ...view, players };
}
