import { REGIONS } from '../../../../src/games/the-cure/rules';
import { ready } from '../../model/dice';
import { worstCell } from '../../model/heuristics';
import { movePawn } from '../../model/pieces';
import { At, currentRegion, regionOf, type Position } from '../../model/position';
import { HELICOPTER } from '../../model/tables';
import type { RoleBot } from '../types';

/** A kept helicopter takes him to the most dangerous region before his roll. -1 is to stay. */
function keptHelicopterTarget(position: Position): number {
  const cell = position[At.Helicopters] > 0 ? worstCell(position) : -1;
  return cell < 0 || regionOf(cell) === currentRegion(position) ? -1 : regionOf(cell);
}

export const dispatcher: RoleBot = {
  moves: {
    helicopter: {
      toTravel: (position, region) => [position[At.Current], region],
      toLift: (pawn, region) => [pawn, region],
      effect: (position, [pawn, region]) => movePawn(position, pawn, region),
    },
  },
  onActionsEnd(position) {
    position[At.Helicopters] += ready(position, HELICOPTER);
  },
  beforeRoll(position) {
    const target = keptHelicopterTarget(position);
    if (target >= 0) movePawn(position, position[At.Current], target);
    position[At.Helicopters] = 0;
  },
  moveBeforeRoll(position) {
    const target = keptHelicopterTarget(position);
    return target < 0
      ? null
      : { name: 'helicopter', pawn: position[At.Current], to: REGIONS[target] };
  },
};
