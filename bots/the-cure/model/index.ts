import type { View } from '../../../src/games/the-cure/rules';
import type { Learnable } from '../../types';
import { numbered } from '../../network';
import type { Model, Status } from '../../search';
import { advance } from './advance';
import { deal } from './deal';
import { tryEveryMove } from './every-move';
import { FEATURE_COUNT, features } from '../features';
import { colorToLend } from './heuristics';
import { Planner } from '../planner/planner';
import { score } from '../score/score';
import { At, copy, createPosition, positionOf, sumOfColors, type Position } from './position';

export { positionOf, type Position } from './position';

/** A bot Researcher lends at once, so a loan that is still due is one that is not coming. */
export function decisionOf(view: View): Position {
  const position = positionOf(view);
  position[At.NoLoan] = Number(colorToLend(position) >= 0);
  return position;
}

export function createModel(): Model<Position> {
  const planner = new Planner();
  return {
    featureNames: numbered(0, FEATURE_COUNT - 1),
    createState: createPosition,
    copy,
    deal,
    // Only the order of the unseen events is hidden, and a state has none.
    sample: () => {},
    plan: (decision, evaluate, plans) => planner.plan(decision, evaluate, plans),
    advance,
    status: (position) => position[At.Status] as Status,
    turn: (position) => position[At.Turn],
    progress: (position) => sumOfColors(position, At.Cured) / 4,
    score,
    features,
  };
}

export const learnable: Learnable<Position> = {
  createModel,
  tryEveryMove,
  budget: 32,
  settings: { width: 12, contenders: 8, luckDraws: 32 },
};
