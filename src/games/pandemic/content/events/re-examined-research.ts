import { unless } from '../../../core/types';
import { isCity } from '../../rules/board';
import { defineEvent } from '../../rules/definitions';
import { anyTeammate, citySchema, input } from '../../rules/inputs';
import { whyNotDiscarded } from '../../rules/refusals';

export const reexaminedResearch = defineEvent({
  id: 're-examined-research',
  name: 'reexaminedResearch',
  inputs: {
    seat: anyTeammate,
    card: input('playerCard', citySchema, (view) => view.playerDiscard.filter(isCity)),
  },
  whyUnplayable: (view) => unless(view.playerDiscard.some(isCity), 'noCityDiscards'),
  whyIllegal: (view, _seat, { card }) => whyNotDiscarded(view, card),
  effect: ({ enact }, seat, { seat: other, card }) =>
    enact({ type: 'recovered', seat, other, card }),
});
