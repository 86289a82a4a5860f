import { cureChanceOf, likeliestCure } from '../../model/heuristics';
import { At, Count, currentRole, heldAt } from '../../model/position';
import { cureChance } from '../../model/tables';
import type { RoleBot } from '../types';

/** The least chance of a cure for which she gives up her samples out of turn. */
const WORTH_A_TRY = 0.15;

export const researcher: RoleBot = {
  /** The color that would most improve the current player's try for a cure. */
  giftOutOfTurn(position, seat) {
    const current = position[At.Current];
    const own = likeliestCure(position, current);
    let best = Math.max(WORTH_A_TRY, own < 0 ? 0 : cureChanceOf(position, current, own));
    let chosen = -1;
    for (let color = 0; color < Count.Colors; color++) {
      const pooled = position[heldAt(current, color)] + position[heldAt(seat, color)];
      const chance = cureChance(currentRole(position), color, pooled);
      if (chance <= best) continue;
      best = chance;
      chosen = color;
    }
    return chosen;
  },
};
