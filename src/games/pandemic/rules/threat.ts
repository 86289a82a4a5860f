// Whether the rest of a turn loses the game in every order that the infection cards can come in.
// It reads only what the whole table knows.
import { klona } from 'klona/json';
import { silentEffects } from '../../core/silent-effects';
import { isCity } from './board';
import { createContext } from './context';
import { flipsLeft } from './in-force';
import { flipInfectionCard, infect } from './infection';
import type { EndReason, State, View } from './state';
import { epidemicsToCome, infectionStepsAhead, type InfectionStep } from './steps-ahead';
import { unseenMutationCards, withEmptyDecks } from './view';
import type { InfectionCard } from './vocabulary';

export interface Threat {
  reason: EndReason;
  /** A card may be drawn whose shuffle could put other cities on top. */
  unlessDraw: boolean;
}

/** A copy of all that an infection card can change. */
const copyOf = (state: State, infectionDeck: InfectionCard[] = []): State => ({
  ...state,
  cubes: { ...state.cubes },
  players: klona(state.players),
  infectionDiscard: [...state.infectionDiscard],
  secret: { playerDeck: [], infectionDeck },
});

/** How all of `branches` are lost, or `null` as soon as one is not. */
function lossInAll<T>(branches: T[], lossIn: (branch: T) => EndReason | null): EndReason | null {
  let reason = null;
  for (const branch of branches) {
    reason = lossIn(branch);
    if (!reason) return null;
  }
  return reason;
}

function lossByFlips(state: State): EndReason | null {
  if (state.result) return state.result.reason;
  if (flipsLeft(state) === 0) return null;
  const layers = state.infectionLayers.filter((layer) => layer.length > 0);
  const bottom = layers.findLast((layer) => layer.some(isCity))?.filter(isCity) ?? [];
  // A card that names no city takes one from the bottom.
  const decks = (layers[0] ?? []).flatMap((card) =>
    isCity(card) || bottom.length === 0 ? [[card]] : bottom.map((city) => [card, city]),
  );
  return lossInAll(decks, (deck) => {
    const next = copyOf(state, deck);
    flipInfectionCard(createContext(next, silentEffects()));
    return lossByFlips(next);
  });
}

/** How the game is lost. What an epidemic's own card adds is left out, as it can only do more harm. */
function lossFrom(state: State, steps: InfectionStep[]): EndReason | null {
  const [step, ...rest] = steps;
  if (state.result || !step || step === 'infection') return lossByFlips(state);
  const layers = state.infectionLayers.filter((layer) => layer.length > 0);
  if (step === 'intensify') {
    const infectionLayers = [state.infectionDiscard, ...layers];
    return lossFrom({ ...state, infectionLayers, infectionDiscard: [] }, rest);
  }

  const bottom = layers.at(-1);
  if (!bottom) return lossFrom(state, rest);
  return lossInAll(bottom, (card) => {
    const next = copyOf(state);
    next.infectionLayers = layers.with(-1, bottom.toSpliced(bottom.indexOf(card), 1));
    next.infectionDiscard.push(card);
    if (!isCity(card)) return lossFrom(next, steps);
    infect(createContext(next, silentEffects()), card, step);
    return lossFrom(next, rest);
  });
}

/** The loss that this turn ends in if nobody does anything more. */
export function threatOf(view: View): Threat | null {
  if (view.result) return null;
  const counts = epidemicsToCome(view).flatMap((chance, count) => (chance > 0 ? [count] : []));
  if (counts.length === 0) return { reason: 'cards', unlessDraw: false };

  const [fewest, ...more] = counts;
  const lossWith = (count: number) =>
    lossFrom(
      withEmptyDecks({ ...view, epidemics: view.epidemics + count }),
      infectionStepsAhead(view, count),
    );
  const reason = lossWith(fewest);
  if (!reason) return null;
  // A mutation drawn with an epidemic adds cities to those that are shuffled.
  const mayMutate = view.progress === 'actions' && unseenMutationCards(view).length > 0;
  return { reason, unlessDraw: (mayMutate && counts.includes(1)) || !more.every(lossWith) };
}
