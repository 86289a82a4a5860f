import { unless, type Seat } from '../../../core/types';
import type { City } from '../board';
import { defineAction, type Context } from '../definitions';
import { anyTeammate, citySchema, heldCityCard, input } from '../inputs';
import { cityCards, handSize, mustAsk } from '../queries';
import { whyNotHeld, type Why } from '../refusals';
import { mayGive } from '../roles';
import type { View } from '../state';

function whyNoSharing(view: View, seat: Seat, other: Seat, giver: Seat, card: City): Why {
  const { city } = view.players[seat];
  return (
    unless(other !== seat, 'shareWithSelf') ??
    unless(view.players[other].city === city, 'notTogether', { other }) ??
    unless(mayGive(view, giver, card), 'onlyLocalCard', { city })
  );
}

/** Where the owner is asked, any unseen card may be named: a refusal would show what he holds. */
function mayAskFor(view: View, seat: Seat, owner: Seat, card: City): boolean {
  const player = view.players[owner];
  const hasUnseenCards = !view.rules.openHands && handSize(player) > player.told.length;
  return player.hand.includes(card) || (hasUnseenCards && mustAsk(view, seat, owner));
}

function share({ G, reveal, enact }: Context, giver: Seat, taker: Seat, card: City): void {
  if (!G.rules.openHands && !G.players[giver].told.includes(card)) reveal();
  enact({ type: 'shared', seat: giver, other: taker, card });
}

export const give = defineAction({
  name: 'give',
  inputs: { to: anyTeammate, card: heldCityCard },
  whyIllegal: (view, seat, { to, card }) =>
    whyNoSharing(view, seat, to, seat, card) ?? whyNotHeld(view, seat, [card]),
  effect: (context, seat, { to, card }) => share(context, seat, to, card),
});

export const take = defineAction({
  name: 'take',
  inputs: {
    from: anyTeammate,
    card: input('playerCard', citySchema, (view, _seat, { from }) =>
      cityCards(view.players[from!]),
    ),
  },
  whyIllegal: (view, seat, { from, card }) =>
    whyNoSharing(view, seat, from, from, card) ??
    unless(mayAskFor(view, seat, from, card), 'otherLacksCard', { other: from, card }),
  effect: (context, seat, { from, card }) => share(context, from, seat, card),
});
