import { diceWith } from '../../../../src/games/the-cure/rules';
import { throwDice } from '../../model/dice';
import type { EventBot } from '../types';

export const hazmatSuit: EventBot = {
  answer: (view) => [diceWith(view, 'threat')[0]],
  onBiohazards: (position, biohazards, random) => biohazards - 1 + throwDice(position, 1, random),
};
