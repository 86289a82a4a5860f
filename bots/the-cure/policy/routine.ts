import {
  COLORS,
  countOf,
  cureTotal,
  REGIONS,
  type Move,
  type View,
} from '../../../src/games/the-cure/rules';
import type { Evaluator } from '../../search';
import { helicopterTarget, wantsSecondOpinion } from '../model/chance';
import { byMenace, worstCell } from '../model/judgment';
import { currentRegion, fromView, type State } from '../model/state';
import { buy } from '../model/steps';
import { HAZMAT_SUIT, SECOND_OPINION } from '../model/tables';
import { readTrail } from './trail';

/** Buys the event that answers the roll at hand. */
export function answerWithEvent(view: View): Move {
  const s = fromView(view);
  buy(s, view.step === 'biohazard' ? HAZMAT_SUIT : SECOND_OPINION);
  return readTrail(view, s)[0];
}

/** The move for any step but `actions`, as the model's `advance` takes it to be. */
export function routineMove(view: View, evaluate: Evaluator<State>): Move {
  const s = fromView(view);
  switch (view.step) {
    case 'biohazard':
      return answerWithEvent(view);
    case 'failedCure': {
      const { color, rolls } = view.cureRoll!;
      const rest = cureTotal(view, view.cureRoll!) - Math.min(...rolls);
      const isWorthIt = wantsSecondOpinion(s, COLORS.indexOf(color), rest, evaluate);
      return isWorthIt ? answerWithEvent(view) : { name: 'pass' };
    }
    case 'admit': {
      const first = 4 * currentRegion(s);
      return { name: 'admit', color: COLORS[worstCell(s, first, first + 4) - first] };
    }
    case 'putBack': {
      const drawn = Uint8Array.from(COLORS, (color) => countOf(view.draw!.colors, color));
      return { name: 'putBack', color: COLORS[byMenace(s, drawn, 0, 1)] };
    }
    default: {
      const target = helicopterTarget(s);
      if (target < 0) return { name: 'roll' };
      return { name: 'helicopter', pawn: view.current, to: REGIONS[target] };
    }
  }
}
