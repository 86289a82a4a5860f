import {
  COLORS,
  countOf,
  cureTotal,
  REGIONS,
  type Move,
  type View,
} from '../../../src/games/the-cure/rules';
import type { Evaluator } from '../../search';
import { helicopterTarget, wantsSecondOpinion } from '../model/advance';
import { byMenace, worstCell } from '../model/heuristics';
import { currentRegion, positionOf, type Position } from '../model/position';
import { buy } from '../model/steps';
import { HAZMAT_SUIT, SECOND_OPINION } from '../model/tables';
import { movesOf } from './moves';

/** Buys the event that answers the roll at hand. */
export function answerWithEvent(view: View): Move {
  const position = positionOf(view);
  buy(position, view.step === 'biohazard' ? HAZMAT_SUIT : SECOND_OPINION);
  return movesOf(view, position)[0];
}

/** The move for any step but `actions`, as the model's `advance` takes it to be. */
export function routineMove(view: View, evaluate: Evaluator<Position>): Move {
  const position = positionOf(view);
  switch (view.step) {
    case 'biohazard':
      return answerWithEvent(view);
    case 'failedCure': {
      const { color, rolls } = view.cureRoll!;
      const rest = cureTotal(view, view.cureRoll!) - Math.min(...rolls);
      const isWorthIt = wantsSecondOpinion(position, COLORS.indexOf(color), rest, evaluate);
      return isWorthIt ? answerWithEvent(view) : { name: 'pass' };
    }
    case 'admit': {
      const first = 4 * currentRegion(position);
      return { name: 'admit', color: COLORS[worstCell(position, first, first + 4) - first] };
    }
    case 'putBack': {
      const drawn = Uint8Array.from(COLORS, (color) => countOf(view.draw!.colors, color));
      return { name: 'putBack', color: COLORS[byMenace(position, drawn, 0, 1)] };
    }
    default: {
      const target = helicopterTarget(position);
      if (target < 0) return { name: 'roll' };
      return { name: 'helicopter', pawn: view.current, to: REGIONS[target] };
    }
  }
}
