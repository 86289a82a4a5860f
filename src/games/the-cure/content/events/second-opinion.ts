import { unless } from '../../../core/types';
import { defineEvent } from '../../rules/definitions';
import { dieSchema, input } from '../../rules/inputs';
import { rollInfectionDie } from '../../rules/pieces';
import { showCureRoll } from '../../rules/rolling';

export const secondOpinion = defineEvent({
  id: 'second-opinion',
  name: 'secondOpinion',
  price: 2,
  answers: 'failedCure',
  inputs: {
    index: input('cureDie', dieSchema, (view) => [...(view.cureRoll?.rolls ?? []).keys()]),
  },
  whyIllegal: (view, _seat, { index }) => unless(index < view.cureRoll!.rolls.length, 'noSuchDie'),
  effect(context, _seat, { index }) {
    const { color, rolls } = context.G.cureRoll!;
    const pips = rollInfectionDie(context, color);
    showCureRoll(context, { color, rolls: rolls.with(index, pips), rerolled: index });
  },
});
