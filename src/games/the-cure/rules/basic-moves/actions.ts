// What the faces that all roles share can be spent on.
import { unless } from '../../../core/types';
import { defineAction } from '../definitions';
import { anyColor, anyRegion, anySource, placeOf, usableDie } from '../inputs';
import { movePawn, shift } from '../pieces';
import { areNeighbors, diceAt } from '../queries';
import { whyLacking, whyPawnStays } from '../refusals';

export const fly = defineAction({
  name: 'fly',
  inputs: { die: usableDie, to: anyRegion },
  whyIllegal: (view, seat, { to }) => whyPawnStays(view, seat, to),
  effect: (context, seat, { die, to }) => movePawn(context, { seat, by: 'fly', die }, seat, to),
});

export const sail = defineAction({
  name: 'sail',
  inputs: { die: usableDie, to: anyRegion },
  whyIllegal(view, seat, { to }) {
    const from = view.players[seat].region;
    return (
      whyPawnStays(view, seat, to) ?? unless(areNeighbors(from, to), 'notNeighbors', { from, to })
    );
  },
  effect: (context, seat, { die, to }) => movePawn(context, { seat, by: 'sail', die }, seat, to),
});

export const treat = defineAction({
  name: 'treat',
  inputs: { die: usableDie, color: anyColor, from: anySource },
  whyIllegal: (view, seat, { color, from }) => whyLacking(view, placeOf(view, seat, from), [color]),
  effect(context, seat, { die, color, from: source }) {
    const { G } = context;
    const from = placeOf(G, seat, source);
    const to = from === 'center' ? 'bag' : 'center';
    const count = G.cured.includes(color) ? diceAt(G, from)[color] : 1;
    shift(context, { seat, by: 'treat', die }, { color, count, from, to });
  },
});

export const sample = defineAction({
  name: 'sample',
  inputs: { die: usableDie, color: anyColor },
  whyIllegal: (view, _seat, { color }) =>
    unless(!view.cured.includes(color), 'alreadyCured', { color }) ??
    whyLacking(view, 'center', [color]),
  effect: ({ enact }, seat, { die, color }) => enact({ type: 'sampled', seat, color, die }),
});
