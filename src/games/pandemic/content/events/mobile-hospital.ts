import { z } from 'zod';
import type { City } from '../../rules/board';
import type { Color } from '../../rules/colors';
import { defineEvent } from '../../rules/definitions';
import { removeCubes } from '../../rules/pieces';
import { colorsOf, cubesIn } from '../../rules/queries';
import { whyNotBeforeDraw } from '../../rules/refusals';
import type { View } from '../../rules/state';

declare module '../../rules/state' {
  interface CardFields {
    mobileHospital: boolean;
  }
}

const id = 'mobile-hospital';

/** The most numerous first, and those that tie in the set's order. */
const colorsIn = (view: View, city: City): Color[] =>
  colorsOf(view)
    .filter((color) => cubesIn(view, city, color) > 0)
    .sort((a, b) => cubesIn(view, city, b) - cubesIn(view, city, a));

export const mobileHospital = defineEvent({
  id,
  name: 'mobileHospital',
  inputs: {},
  whyUnplayable: whyNotBeforeDraw,
  isInForce: (view) => view.mobileHospital,
  driveColors(view, pawn, to) {
    const colors = colorsIn(view, to);
    return pawn === view.current && colors.length > 1 ? colors : [];
  },
  onDrive(context, pawn, named) {
    const { G } = context;
    const { city } = G.players[pawn];
    const colors = colorsIn(G, city);
    if (pawn !== G.current || colors.length === 0) return;
    const color = colors.find((each) => each === named) ?? colors[0];
    removeCubes(context, pawn, { city, color, count: 1, by: id });
  },
  fields: { mobileHospital: { initial: false, lastsOneTurn: true, schema: z.boolean() } },
  changes: {
    event(view, { card }) {
      if (card === id) view.mobileHospital = true;
    },
  },
});
