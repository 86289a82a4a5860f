import { defineAction, defineRole } from '../../rules/definitions';
import { anyColor, anySource, placeOf, usableDie } from '../../rules/inputs';
import { shift } from '../../rules/pieces';
import { whyLacking } from '../../rules/refusals';

const cross = defineAction({
  name: 'cross',
  inputs: { die: usableDie, color: anyColor, from: anySource },
  whyIllegal: (view, seat, { color, from }) => whyLacking(view, placeOf(view, seat, from), [color]),
  effect(context, seat, { die, color, from: source }) {
    const from = placeOf(context.G, seat, source);
    shift(context, { seat, by: 'cross', die }, { color, from, to: 'cdc' });
  },
});

export const contingencyPlanner = defineRole({
  id: 'contingency-planner',
  faces: ['biohazard', 'fly', 'treat', 'sample', 'sail/treat', 'cross'],
  moves: [cross],
});
