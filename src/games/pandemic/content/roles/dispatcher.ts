import { unless } from '../../../core/types';
import { defineAction, defineRole } from '../../rules/definitions';
import { anyPawn, destination } from '../../rules/inputs';
import { movePawn } from '../../rules/pieces';
import type { View } from '../../rules/state';

const occupiedCities = (view: View) => [...new Set(view.players.map(({ city }) => city))];

const rendezvous = defineAction({
  name: 'rendezvous',
  inputs: { pawn: anyPawn, to: destination(occupiedCities) },
  whyIllegal: (view, _seat, { to }) =>
    unless(occupiedCities(view).includes(to), 'nobodyThere', { city: to }),
  effect: movePawn,
});

export const dispatcher = defineRole({
  id: 'dispatcher',
  mayMovePawn: () => true,
  moves: [rendezvous],
});
