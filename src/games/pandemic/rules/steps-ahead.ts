// The rest of a turn, for whoever works out its odds from what the whole table knows.
import { flipsLeft } from './in-force';
import type { InfectionCause } from './infection';
import { playerCardsLeft } from './queries';
import type { Pile, View } from './state';
import { CARDS_PER_DRAW } from './vocabulary';

/** The chances of no, one and two epidemics among the next `cards` player cards. */
function epidemicsIn([pile, ...below]: Pile[], cards: number): number[] {
  if (cards === 0) return [1, 0, 0];
  if (pile.size === 0) return epidemicsIn(below, cards);
  const chance = pile.epidemics / pile.size;
  const after = (drawn: number) =>
    epidemicsIn([{ size: pile.size - 1, epidemics: pile.epidemics - drawn }, ...below], cards - 1);
  const [calm, struck] = [after(0), [0, ...after(1)]];
  return calm.map((share, count) => (1 - chance) * share + chance * struck[count]);
}

/** The chances of no, one and two more epidemics this turn. Empty if the game ends first. */
export function epidemicsToCome(view: View): number[] {
  if (view.result) return [];
  if (view.progress !== 'actions') return [0, 0, 0].with(view.epidemicsPending, 1);
  return playerCardsLeft(view) < CARDS_PER_DRAW
    ? []
    : epidemicsIn(view.playerPiles, CARDS_PER_DRAW);
}

/** An infection card from the top of the deck, one from its bottom, or a shuffle of the discards. */
export type InfectionStep = InfectionCause | 'intensify';

/** What will be done with the infection deck if nobody intervenes and `epidemics` more begin. */
export function infectionStepsAhead(view: View, epidemics: number): InfectionStep[] {
  const flips = flipsLeft({ ...view, epidemics: view.epidemics + epidemics });
  return [
    ...(view.progress === 'intensify' ? (['intensify'] as const) : []),
    ...Array<InfectionStep[]>(epidemics).fill(['epidemic', 'intensify']).flat(),
    ...Array<InfectionStep>(flips).fill('infection'),
  ];
}
