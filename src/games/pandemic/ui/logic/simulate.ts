import { klona } from 'klona/json';
import { silentEffects, type Seat } from '../../../core';
import { apply, type InfectionCard, type Move, type State, type View } from '../../rules';

/** The position after an action, supposing that everyone agrees and nobody has to discard. */
export function simulate(
  view: View,
  seat: Seat,
  move: Move,
  infectionDeck: InfectionCard[] = [],
): View {
  const state: State = { ...klona(view), secret: { playerDeck: [], infectionDeck } };
  state.rules.consent = 'assume';
  apply(state, seat, move, silentEffects());
  return state.step === 'discard' ? { ...state, step: 'actions', waitingFor: [seat] } : state;
}
