import { klona } from 'klona';
import type { Seat } from '../../../core';
import { apply, type Move, type PandemicEffects, type State, type View } from '../../rules';

const noChance = (): never => {
  throw new Error('Only moves that involve no chance can be rehearsed.');
};

export const UNOBSERVED: PandemicEffects = {
  chance: { shuffle: noChance, pick: noChance },
  note() {},
  reveal() {},
  aside() {},
};

export const withEmptyDecks = (view: View): State => ({
  ...view,
  secret: { playerDeck: [], infectionDeck: [] },
});

/** The position after an action, supposing that everyone agrees and nobody has to discard. */
export function rehearse(view: View, seat: Seat, move: Move): View {
  const state = withEmptyDecks(klona(view));
  state.rules.consent = 'assume';
  apply(state, seat, move, UNOBSERVED);
  return state.step === 'discard' ? { ...state, step: 'actions', waitingFor: [seat] } : state;
}
