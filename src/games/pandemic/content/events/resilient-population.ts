import { unless } from '../../../core/types';
import { isCity, type City } from '../../rules/board';
import { defineEvent } from '../../rules/definitions';
import { citySchema, input } from '../../rules/inputs';

declare module '../../rules/facts' {
  interface Facts {
    infectionRemoved: { city: City };
  }
}

export const resilientPopulation = defineEvent({
  id: 'resilient-population',
  name: 'resilientPopulation',
  inputs: {
    card: input('infectionCard', citySchema, (view) => view.infectionDiscard.filter(isCity)),
  },
  fitsInsideEpidemic: true,
  whyUnplayable: (view) => unless(view.infectionDiscard.some(isCity), 'noInfectionDiscards'),
  whyIllegal: (view, _seat, { card }) =>
    unless(view.infectionDiscard.includes(card), 'notDiscarded', { card }),
  effect: ({ enact }, _seat, { card }) => enact({ type: 'infectionRemoved', city: card }),
  changes: {
    infectionRemoved(view, { city }) {
      view.infectionDiscard = view.infectionDiscard.filter((card) => card !== city);
    },
  },
});
