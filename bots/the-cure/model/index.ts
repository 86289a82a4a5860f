import type { View } from '../../../src/games/the-cure/rules';
import type { Learnable } from '../../types';
import { numbered } from '../../network';
import type { Model, Status } from '../../search';
import { advance } from './chance';
import { deal } from './deal';
import { tryEveryMove } from './every-move';
import { FEATURE_COUNT, features } from './features';
import { colorToLend } from './judgment';
import { Planner } from './planner';
import { score } from './score';
import { At, copy, createState, fromView, sumOfColors, type State } from './state';

export { fromView, type State } from './state';

/** A bot Researcher lends at once, so a loan that is still due is one that is not coming. */
export function decisionOf(view: View): State {
  const s = fromView(view);
  s[At.NoLoan] = Number(colorToLend(s) >= 0);
  return s;
}

export function createModel(): Model<State> {
  const planner = new Planner();
  return {
    featureNames: numbered(0, FEATURE_COUNT - 1),
    createState,
    copy,
    deal,
    // Only the order of the unseen events is hidden, and a state has none.
    sample: () => {},
    plan: (decision, evaluate, plans) => planner.plan(decision, evaluate, plans),
    advance,
    status: (s) => s[At.Status] as Status,
    turn: (s) => s[At.Turn],
    progress: (s) => sumOfColors(s, At.Cured) / 4,
    score,
    features,
  };
}

export const learnable: Learnable<State> = {
  createModel,
  tryEveryMove,
  budget: 32,
  settings: { width: 12, contenders: 8, luckDraws: 32 },
};
