import { z } from 'zod';
import { unless } from '../../../core/types';
import type { Color } from '../../rules/colors';
import { defineEvent, defineMove } from '../../rules/definitions';
import { anyColor } from '../../rules/inputs';
import { whyNotUp } from '../../rules/refusals';

declare module '../../rules/state' {
  interface CardFields {
    earlyWarning: boolean;
  }
  interface CardSteps {
    /** The current player chooses the drawn die that an Early Warning puts back. */
    putBack: true;
  }
}

declare module '../../rules/facts' {
  interface Facts {
    putBack: { color: Color };
  }
}

const putBack = defineMove({
  name: 'putBack',
  inputs: { color: anyColor },
  stages: ['choose'],
  whyIllegal: (view, seat, { color }) =>
    whyNotUp(view, seat, 'putBack') ??
    unless(view.draw!.colors.includes(color), 'notDrawn', { color }),
  effect({ G, enact }, _seat, { color }) {
    enact({ type: 'putBack', color });
    G.step = 'actions';
  },
});

export const earlyWarning = defineEvent({
  id: 'early-warning',
  name: 'earlyWarning',
  price: 1,
  inputs: {},
  effect({ G }) {
    G.earlyWarning = true;
  },
  isInForce: (view) => view.earlyWarning,
  sparedDice: 1,
  onDraw({ G, enact }) {
    const { colors } = G.draw!;
    if (new Set(colors).size > 1) G.step = 'putBack';
    else enact({ type: 'putBack', color: colors[0] });
  },
  moves: [putBack],
  fields: { earlyWarning: { initial: false, schema: z.boolean() } },
  changes: {
    putBack(view, { color }) {
      const { colors } = view.draw!;
      colors.splice(colors.indexOf(color), 1);
      view.bag[color] += 1;
      view.earlyWarning = false;
    },
  },
});
