import { z } from 'zod';
import { defineEvent } from '../../rules/definitions';
import { colorSchema, listInput, regionSchema } from '../../rules/inputs';
import { shift } from '../../rules/pieces';
import { colorsIn } from '../../rules/queries';
import { firstWhy, whyLacking } from '../../rules/refusals';
import type { View } from '../../rules/state';
import { REGIONS } from '../../rules/vocabulary';

const singleDice = (view: View) =>
  REGIONS.flatMap((region) => colorsIn(view.regions[region]).map((color) => [{ region, color }]));

export const remoteTreatment = defineEvent({
  id: 'remote-treatment',
  name: 'remoteTreatment',
  price: 2,
  inputs: {
    dice: listInput('regionDice', z.object({ region: regionSchema, color: colorSchema }), {
      most: 2,
      choices: singleDice,
    }),
  },
  whyIllegal: (view, _seat, { dice }) =>
    firstWhy(REGIONS, (from) => {
      const colors = dice.flatMap(({ region, color }) => (region === from ? [color] : []));
      return whyLacking(view, from, colors);
    }),
  effect(context, seat, { dice }) {
    for (const { region, color } of dice) {
      shift(context, { seat, by: 'remote-treatment' }, { color, from: region, to: 'center' });
    }
  },
});
