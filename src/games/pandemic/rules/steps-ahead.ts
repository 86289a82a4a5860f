// The rest of a turn, for whoever works out its odds from what the whole table knows.
import { skipsInfection } from './events';
import type { InfectionCause } from './infection';
import { infectionRate } from './queries';
import type { View } from './state';

/** An infection card from the top of the deck, one from its bottom, or a shuffle of the discards. */
export type InfectionStep = InfectionCause | 'intensify';

/** What will be done with the infection deck if nobody intervenes and `epidemics` more begin. */
export function infectionStepsAhead(view: View, epidemics: number): InfectionStep[] {
  const rate = infectionRate({ epidemics: view.epidemics + epidemics });
  return [
    ...(view.progress === 'intensify' ? (['intensify'] as const) : []),
    ...Array<InfectionStep[]>(epidemics).fill(['epidemic', 'intensify']).flat(),
    ...Array<InfectionStep>(skipsInfection(view) ? 0 : rate - view.infectionsDone).fill(
      'infection',
    ),
  ];
}
