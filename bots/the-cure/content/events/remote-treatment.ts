import { remoteTreatment as card } from '../../../../src/games/the-cure/content/events/remote-treatment';
import { pay } from '../../model/events';
import { worstCell } from '../../model/heuristics';
import { moveToCenter } from '../../model/pieces';
import { copy, createPosition } from '../../model/position';
import type { EventBot } from '../types';

const trial = createPosition();

export const remoteTreatment: EventBot = {
  /** The most dangerous dice, judged once the payment is back in the bag. */
  options(position) {
    copy(position, trial);
    pay(trial, card.price);
    const cells: number[] = [];
    while (cells.length < card.inputs.dice.most) {
      const cell = worstCell(trial);
      if (cell < 0) break;
      cells.push(cell);
      moveToCenter(trial, cell);
    }
    return cells.length > 0 ? [cells] : [];
  },
  effect(position, cells) {
    for (const cell of cells) moveToCenter(position, cell);
  },
};
