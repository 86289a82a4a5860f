// Consent, lending events, and telling one's cards.
import { z } from 'zod';
import { refuse, unless } from '../../../core/types';
import { EVENT } from '../../content';
import { defineMove, STAGES, type Context } from '../definitions';
import { cardSchema, eventSchema, input, listOf } from '../inputs';
import { cardAskedFor, hasLent, holdsEvent, isWindow } from '../queries';
import { whyNotHeld, type Why } from '../refusals';

/** `apply` then makes the move that was asked for. */
export const accept = defineMove({
  name: 'accept',
  inputs: {},
  stages: ['consent'],
  traits: ['accepts'],
  whyIllegal(view, seat): Why {
    if (view.request?.owner !== seat) return refuse('nothingAsked');
    const card = cardAskedFor(view.request.move);
    return whyNotHeld(view, seat, card ? [card] : []);
  },
  effect({ G, reveal }) {
    G.request = null;
    // Taking back an answer would take back the asker's move.
    reveal();
  },
});

export const decline = defineMove({
  name: 'decline',
  inputs: {},
  stages: ['consent'],
  traits: ['declines'],
  whyIllegal: (view, seat): Why => unless(view.request?.owner === seat, 'nothingAsked'),
  effect({ G, reveal, enact }, seat) {
    enact({ type: 'declined', seat, other: G.request!.seat, move: G.request!.move });
    G.request = null;
    if (!G.declined.includes(seat)) G.declined.push(seat);
    reveal();
  },
});

function dropRequest({ G, reveal, enact }: Context): void {
  const { seat, owner, move } = G.request!;
  enact({ type: 'withdrew', seat, other: owner, move });
  G.request = null;
  if (!G.declined.includes(owner)) G.declined.push(owner);
  reveal();
}

export const withdraw = defineMove({
  name: 'withdraw',
  inputs: {},
  stages: ['idle'],
  traits: ['withdraws'],
  whyIllegal: (view, seat): Why => unless(view.request?.seat === seat, 'nothingToWithdraw'),
  effect: dropRequest,
});

/** Whoever is on turn then plays the event with its own move. */
export const lend = defineMove({
  name: 'lend',
  inputs: {
    card: input('playerCard', eventSchema, () => []),
    lent: input('switch', z.boolean(), () => []),
  },
  stages: STAGES,
  whyIllegal: (view, seat, { card, lent }) =>
    unless(holdsEvent(view.players[seat], card), 'cardNotHeld', { card }) ??
    unless(hasLent(view.players[seat], card) !== lent, 'trustUnchanged'),
  effect(context, seat, { card, lent }) {
    const { G, aside, reveal, enact } = context;
    enact({ type: 'lent', seat, card, lent });
    // Whoever now decides on the card may have passed without it in mind.
    G.passed = G.passed.filter((passer) => passer !== (lent ? G.current : seat));
    // Consent would otherwise play a card that is no longer lent.
    if (G.request?.move.name === EVENT[card].name && G.request.seat !== seat) dropRequest(context);
    // In a window it changes who is awaited, and undo could not hide the card again.
    else if (isWindow(G.step)) reveal();
    else aside();
  },
});

export const trust = defineMove({
  name: 'trust',
  inputs: { trusting: input('switch', z.boolean(), () => []) },
  stages: STAGES,
  traits: ['aside'],
  whyIllegal: (view, seat, { trusting }) =>
    unless(view.rules.consent === 'ask', 'consentAssumed') ??
    unless(view.players[seat].trusting !== trusting, 'trustUnchanged'),
  effect({ G, enact }, seat, { trusting }) {
    G.players[seat].trusting = trusting;
    enact({ type: 'trust', seat, trusting });
  },
});

export const tell = defineMove({
  name: 'tell',
  inputs: {
    cards: input('cards', listOf(cardSchema).min(1), (view, seat) => {
      const { hand, told } = view.players[seat];
      return hand.filter((card) => !told.includes(card)).map((card) => [card]);
    }),
  },
  stages: STAGES,
  traits: ['aside'],
  whyIllegal: (view, seat, { cards }) =>
    unless(!view.rules.openHands, 'handsAreOpen') ?? whyNotHeld(view, seat, cards),
  effect({ G, enact }, seat, { cards }) {
    G.players[seat].told = [...new Set([...G.players[seat].told, ...cards])];
    enact({ type: 'told', seat, cards });
  },
});
