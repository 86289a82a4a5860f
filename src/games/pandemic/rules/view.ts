import type { Seat } from '../../core/types';
import type { Player, State, View } from './state';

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
