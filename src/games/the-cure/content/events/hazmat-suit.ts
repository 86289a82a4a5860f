import { unless } from '../../../core/types';
import { defineEvent } from '../../rules/definitions';
import { dieSchema, input } from '../../rules/inputs';
import { diceWith } from '../../rules/queries';
import { throwDice } from '../../rules/rolling';

export const hazmatSuit = defineEvent({
  id: 'hazmat-suit',
  name: 'hazmatSuit',
  price: 1,
  answers: 'biohazard',
  inputs: { die: input('threat', dieSchema, (view) => diceWith(view, 'threat')) },
  whyIllegal: (view, _seat, { die }) => unless(view.dice[die]?.status === 'threat', 'noThreat'),
  effect: (context, _seat, { die }) => throwDice(context, [die], 'hazmat-suit'),
});
