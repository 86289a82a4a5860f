import { z } from 'zod';
import type { Seat } from '../../../core/types';
import type { Color } from '../../rules/colors';
import { defineEvent, defineMove, type Context } from '../../rules/definitions';
import { anyColor } from '../../rules/inputs';
import { shift } from '../../rules/pieces';
import { colorsIn } from '../../rules/queries';
import { whyLacking, whyNotUp } from '../../rules/refusals';

declare module '../../rules/state' {
  interface CardFields {
    fieldHospital: boolean;
  }
  interface CardSteps {
    /** The current player chooses the die that the Field Hospital takes in. */
    admit: true;
  }
}

function takeIn(context: Context, seat: Seat, color: Color): void {
  const from = context.G.players[seat].region;
  shift(context, { seat, by: 'field-hospital' }, { color, from, to: 'center' });
}

const admit = defineMove({
  name: 'admit',
  inputs: { color: anyColor },
  stages: ['choose'],
  whyIllegal: (view, seat, { color }) =>
    whyNotUp(view, seat, 'admit') ?? whyLacking(view, view.players[seat].region, [color]),
  effect(context, seat, { color }) {
    takeIn(context, seat, color);
    context.G.step = context.G.progress === 'starting' ? 'roll' : 'actions';
  },
});

export const fieldHospital = defineEvent({
  id: 'field-hospital',
  name: 'fieldHospital',
  price: 2,
  inputs: {},
  effect({ G }) {
    G.fieldHospital = true;
  },
  isInForce: (view) => view.fieldHospital,
  onArrive(context, seat) {
    const { G } = context;
    if (seat !== G.current) return;
    const colors = colorsIn(G.regions[G.players[seat].region]);
    if (colors.length > 1) G.step = 'admit';
    else if (colors.length === 1) takeIn(context, seat, colors[0]);
  },
  moves: [admit],
  fields: { fieldHospital: { initial: false, lastsOneTurn: true, schema: z.boolean() } },
});
