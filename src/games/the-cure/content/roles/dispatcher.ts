import { unless, type Seat } from '../../../core/types';
import { ANY_TIME, defineAction, defineRole } from '../../rules/definitions';
import { anyPawn, anyRegion, dieSchema, input, usableDie } from '../../rules/inputs';
import { movePawn } from '../../rules/pieces';
import { readyDice } from '../../rules/queries';
import { whyBusy, whyPawnStays } from '../../rules/refusals';
import type { View } from '../../rules/state';

declare module '../../rules/facts' {
  interface Facts {
    helicoptersKept: { seat: Seat; count: number };
  }
}

const whyNoneKept = (view: View, seat: Seat) =>
  unless(view.players[seat].helicopters > 0, 'noHelicopter') ?? whyBusy(view);

/** Without `die`, it spends a helicopter that was kept. */
const helicopter = defineAction({
  name: 'helicopter',
  inputs: {
    die: input('die', dieSchema.optional(), (view, seat, chosen) => [
      ...usableDie.choices(view, seat, chosen),
      ...(whyNoneKept(view, seat) ? [] : [undefined]),
    ]),
    pawn: anyPawn,
    to: anyRegion,
  },
  stages: ANY_TIME,
  whyIllegal: (view, seat, { die, pawn, to }) =>
    (die === undefined ? whyNoneKept(view, seat) : null) ?? whyPawnStays(view, pawn, to),
  effect(context, seat, { name, pawn, to, ...spent }) {
    if (spent.die === undefined) context.G.players[seat].helicopters -= 1;
    movePawn(context, { seat, by: name, ...spent }, pawn, to);
  },
});

export const dispatcher = defineRole({
  id: 'dispatcher',
  faces: ['biohazard', 'fly', 'sample', 'treat', 'fly/treat', 'helicopter'],
  moves: [helicopter],
  onActionsEnd({ G, enact }, seat) {
    const count = readyDice(G).filter((die) => G.dice[die].face === 'helicopter').length;
    if (count > 0) enact({ type: 'helicoptersKept', seat, count });
  },
  onRoll({ G }, seat) {
    G.players[seat].helicopters = 0;
  },
  changes: {
    helicoptersKept(view, { seat, count }) {
      view.players[seat].helicopters += count;
    },
  },
});
