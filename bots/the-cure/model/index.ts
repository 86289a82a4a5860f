import type { View } from '../../../src/games/the-cure/rules';
import type { Model, Status } from '../../search';
import type { Learnable } from '../../types';
import { FEATURE_NAMES, features } from '../features';
import { Planner } from '../planner/planner';
import { score } from '../score/score';
import { advance } from './advance';
import { giftOutOfTurn } from './cards';
import { deal } from './deal';
import { tryEveryMove } from './every-move';
import { positionOf } from './from-view';
import { At, copy, Count, createPosition, sumOfColors, type Position } from './position';

/** A bot gives out of turn at once, so a gift that is still due is one that is not coming. */
export function decisionAlone(view: View): Position {
  const position = positionOf(view);
  position[At.GiftWithheld] = Number(giftOutOfTurn(position) !== null);
  return position;
}

/** Beside people, a team move must be a clear gain, so the talk weighs those itself. */
export function decisionOf(view: View): Position {
  const position = decisionAlone(view);
  position[At.LeavesOthers] = 1;
  return position;
}

export function createModel(): Model<Position> {
  const planner = new Planner();
  return {
    featureNames: FEATURE_NAMES,
    createState: createPosition,
    copy,
    deal,
    // Only the order of the unseen events is hidden, and a position has none.
    sample: () => {},
    plan: (decision, evaluate, plans) => planner.plan(decision, evaluate, plans),
    advance,
    status: (position) => position[At.Status] as Status,
    turn: (position) => position[At.Turn],
    progress: (position) => sumOfColors(position, At.Cured) / Count.Colors,
    score,
    features,
  };
}

export const learnable: Learnable<Position> = {
  createModel,
  tryEveryMove,
  budget: 192,
  settings: { width: 12, contenders: 12, luckDraws: 32 },
};
