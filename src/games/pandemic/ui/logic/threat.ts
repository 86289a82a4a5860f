// Whether the rest of a turn loses the game in every order that the infection cards can come in.
// Like the odds, it reads only what the whole table knows.
import { silentEffects } from '../../../core';
import {
  createContext,
  infect,
  infectionStepsAhead,
  isCity,
  type EndReason,
  type InfectionStep,
  type State,
  type View,
} from '../../rules';
import { epidemicsToCome } from './odds';
import { withEmptyDecks } from './simulate';

export interface Threat {
  reason: EndReason;
  /** An epidemic may be drawn, and its shuffle could put other cities on top. */
  unlessEpidemic: boolean;
}

/** How the game is lost, or `null` as soon as one order of cards is found that it survives. */
function lossFrom(state: State, [step, ...rest]: InfectionStep[]): EndReason | null {
  if (state.result) return state.result.reason;
  if (!step) return null;
  const layers = state.infectionLayers.filter((layer) => layer.length > 0);
  if (step === 'intensify') {
    const infectionLayers = [state.infectionDiscard, ...layers];
    return lossFrom({ ...state, infectionLayers, infectionDiscard: [] }, rest);
  }
  if (layers.length === 0) return lossFrom(state, rest);

  const depth = step === 'infection' ? 0 : layers.length - 1;
  let reason = null;
  for (const [index, city] of layers[depth].entries()) {
    const next: State = {
      ...state,
      cubes: { ...state.cubes },
      infectionLayers: layers.with(depth, layers[depth].toSpliced(index, 1)),
      infectionDiscard: [...state.infectionDiscard, city],
    };
    if (isCity(city)) infect(createContext(next, silentEffects()), city, step);
    reason = lossFrom(next, rest);
    if (!reason) return null;
  }
  return reason;
}

/** The loss that this turn ends in if nobody does anything more. */
export function threatOf(view: View): Threat | null {
  if (view.result) return null;
  const counts = epidemicsToCome(view).flatMap((chance, count) => (chance > 0 ? [count] : []));
  if (counts.length === 0) return { reason: 'cards', unlessEpidemic: false };
  const [fewest, ...more] = counts;
  const lossWith = (count: number) =>
    lossFrom(withEmptyDecks(view), infectionStepsAhead(view, count));
  const reason = lossWith(fewest);
  return reason && { reason, unlessEpidemic: !more.every(lossWith) };
}
