import { refuse, unless, type Seat } from '../../../core/types';
import { defineMove } from '../definitions';
import { cardSchema, input } from '../inputs';
import { handSize, isInEpidemic, isWindow } from '../queries';
import { whyBusy, whyNotActing, whyNotHeld, type Why } from '../refusals';
import { numbersOf } from '../roles';
import type { View } from '../state';
import { drawCards } from '../turn';

export const endActions = defineMove({
  name: 'endActions',
  inputs: {},
  stages: ['act'],
  whyIllegal: whyNotActing,
  effect: drawCards,
});

function whyNotDiscarding(view: View, seat: Seat): Why {
  const player = view.players[seat];
  if (view.step === 'discard' && view.waitingFor.includes(seat)) return null;
  const limit = numbersOf(player).handLimit;
  if (handSize(player) <= limit) return refuse('withinHandLimit', { limit });
  return isInEpidemic(view) ? refuse('discardAfterEpidemic') : whyBusy(view);
}

export const discard = defineMove({
  name: 'discard',
  inputs: { card: input('playerCard', cardSchema, (view, seat) => view.players[seat].hand) },
  stages: ['discard'],
  whyIllegal: (view, seat, { card }) =>
    whyNotDiscarding(view, seat) ?? whyNotHeld(view, seat, [card]),
  effect: ({ enact }, seat, { card }) => enact({ type: 'discarded', seat, card }),
});

export const pass = defineMove({
  name: 'pass',
  inputs: {},
  stages: ['window'],
  traits: ['passes', 'anonymous'],
  whyIllegal: (view, seat) =>
    unless(isWindow(view.step) && view.waitingFor.includes(seat), 'nothingToPass'),
  effect({ G, aside, reveal }, seat) {
    if (G.waitingFor.length > 1) aside();
    // The right to undo would tell the others who has passed.
    else reveal();
    G.passed.push(seat);
  },
});
