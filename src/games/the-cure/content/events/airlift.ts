import { defineEvent } from '../../rules/definitions';
import { anyPawn, anyRegion } from '../../rules/inputs';
import { movePawn } from '../../rules/pieces';
import { whyPawnStays } from '../../rules/refusals';

export const airlift = defineEvent({
  id: 'airlift',
  name: 'airlift',
  price: 1,
  inputs: { pawn: anyPawn, to: anyRegion },
  whyIllegal: (view, _seat, { pawn, to }) => whyPawnStays(view, pawn, to),
  effect: (context, seat, { pawn, to }) => movePawn(context, { seat, by: 'airlift' }, pawn, to),
});
