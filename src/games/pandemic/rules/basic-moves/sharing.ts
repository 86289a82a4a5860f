import { unless, type Seat } from '../../../core/types';
import type { City } from '../board';
import { defineAction } from '../definitions';
import { anyTeammate, heldCityCard, teammatesCityCard } from '../inputs';
import { shareCard } from '../pieces';
import { whyNotAskFor, whyNotHeld, whyNotTogether, type Why } from '../refusals';
import { mayGive } from '../roles';
import type { View } from '../state';

const whyNotGiven = (view: View, giver: Seat, card: City): Why =>
  unless(mayGive(view, giver, card), 'onlyLocalCard', { city: view.players[giver].city });

export const give = defineAction({
  name: 'give',
  inputs: { to: anyTeammate, card: heldCityCard },
  whyIllegal: (view, seat, { to, card }) =>
    whyNotTogether(view, seat, to) ??
    whyNotGiven(view, seat, card) ??
    whyNotHeld(view, seat, [card]),
  effect: (context, seat, { to, card }) => shareCard(context, seat, to, card),
});

export const take = defineAction({
  name: 'take',
  inputs: { from: anyTeammate, card: teammatesCityCard },
  whyIllegal: (view, seat, { from, card }) =>
    whyNotTogether(view, seat, from) ??
    whyNotGiven(view, from, card) ??
    whyNotAskFor(view, seat, from, card),
  effect: (context, seat, { from, card }) => shareCard(context, from, seat, card),
});
