import { COLORS } from '../../../../src/games/the-cure/rules';
import { canTravel } from '../../model/dice';
import { worstCellIn } from '../../model/heuristics';
import { moveToCenter } from '../../model/pieces';
import { moveCode, noteTwo } from '../../model/plan';
import { colorOf, currentRegion, diceInRegion, type Position } from '../../model/position';
import type { EventBot } from '../types';

const ADMIT = moveCode('admit');

const cellToAdmit = (position: Position) => worstCellIn(position, currentRegion(position));

export const fieldHospital: EventBot = {
  timing: 'first',
  options: (position) => (canTravel(position) ? [[]] : []),
  onArrive(position) {
    const cell = cellToAdmit(position);
    if (cell < 0) return;
    // The rules ask for a color only where there is more than one.
    if (position[cell] < diceInRegion(position, currentRegion(position))) {
      noteTwo(position, ADMIT, colorOf(cell));
    }
    moveToCenter(position, cell);
  },
  steps: {
    admit: (position) => ({ name: 'admit', color: COLORS[colorOf(cellToAdmit(position))] }),
  },
};
