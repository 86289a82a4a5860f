// The rest of a turn, for whoever works out its odds from what the whole table knows.
import { flipsLeft } from './in-force';
import type { InfectionCause } from './infection';
import type { View } from './state';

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
