import { klona } from 'klona/json';
import { silentEffects, type Seat } from '../../../src/games/core';
import { apply, imagine, viewFor, type Move, type View } from '../../../src/games/pandemic/rules';
import { Random } from '../../search';
import { seededChance } from '../../search/seeded-chance';

/** The view after `seat`'s move, by the real rules. Any card that the move turns up is made up. */
export function viewAfter(view: View, seat: Seat, move: Move, viewer: Seat | null = seat): View {
  const chance = seededChance(new Random(0));
  const G = klona(imagine(view, chance));
  apply(G, seat, move, silentEffects(chance));
  return viewFor(G, viewer);
}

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
