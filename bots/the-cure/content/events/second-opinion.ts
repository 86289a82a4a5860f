import { CURE_TARGET } from '../../../../src/games/the-cure/rules';
import { rollPips } from '../../model/dice';
import { Count } from '../../model/position';
import { PIPS } from '../../model/tables';
import type { EventBot } from '../types';

/** The die to roll again is always the lowest. */
export const secondOpinion: EventBot = {
  answer({ cureRoll }) {
    const rolls: number[] = cureRoll!.rolls;
    return [rolls.indexOf(Math.min(...rolls))];
  },
  onFailedCure: {
    chance({ color, total, lowest }) {
      let chance = 0;
      for (let side = 0; side < Count.Sides; side++) {
        const pips = PIPS[Count.Sides * color + side];
        if (total - lowest + pips >= CURE_TARGET) chance += 1 / Count.Sides;
      }
      return chance;
    },
    retry: ({ color, total, lowest }, random) => total - lowest + rollPips(color, random),
  },
};
