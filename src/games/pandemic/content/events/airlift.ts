import { defineEvent } from '../../rules/definitions';
import { anyPawn, destination } from '../../rules/inputs';
import { movePawn } from '../../rules/pieces';

export const airlift = defineEvent({
  id: 'airlift',
  name: 'airlift',
  inputs: { pawn: anyPawn, to: destination() },
  effect: movePawn,
});
