import { defineEvent } from '../../rules/definitions';
import { anyReceiver, anySender, colorSchema, listInput, singleDice } from '../../rules/inputs';
import { countOf } from '../../rules/queries';
import { whyNoHandOver } from '../../rules/refusals';

export const courier = defineEvent({
  id: 'courier',
  name: 'courier',
  price: 2,
  inputs: {
    from: anySender,
    to: anyReceiver,
    colors: listInput('samples', colorSchema, { choices: singleDice }),
  },
  whyIllegal: (view, _seat, { from, to, colors }) => whyNoHandOver(view, from, to, colors),
  effect({ enact }, _seat, { from, to, colors }) {
    for (const color of new Set(colors)) {
      enact({ type: 'gave', seat: from, other: to, color, count: countOf(colors, color) });
    }
  },
});
