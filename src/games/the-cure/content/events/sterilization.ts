import { defineEvent } from '../../rules/definitions';
import { colorSchema, listInput, singleDice } from '../../rules/inputs';
import { clearCenter } from '../../rules/pieces';
import { whyLacking } from '../../rules/refusals';

export const sterilization = defineEvent({
  id: 'sterilization',
  name: 'sterilization',
  price: 1,
  inputs: { colors: listInput('centerDice', colorSchema, { most: 4, choices: singleDice }) },
  whyIllegal: (view, _seat, { colors }) => whyLacking(view, 'center', colors),
  effect: (context, seat, { colors }) =>
    clearCenter(context, { seat, by: 'sterilization' }, colors),
});
