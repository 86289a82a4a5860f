import { handMadeEvaluator, Shortlist } from '../../search';
import { judgeBy } from '../../team/mind';
import { createModel } from '../model';
import { Planner, type Breadth } from '../planner/planner';
import type { Judged, Mind } from './mind';

const BREADTH: Breadth = { beam: 4, finalists: 3, endings: 3 };

const byValue = (a: Judged, b: Judged) => b.value - a.value;

/** Plans its turn by the hand-made score, and follows habit in between. */
export function quickMind(): Mind {
  const model = createModel();
  const evaluate = handMadeEvaluator(model);
  const planner = new Planner();
  const plans = new Shortlist(model, BREADTH.finalists);
  const judge = judgeBy(evaluate);
  return {
    model,
    evaluate,
    planTurn(decision, _thinking, extra = []) {
      plans.clear();
      planner.plan(decision, BREADTH, evaluate, plans);
      const own = plans.kept.map((after) => judge(after));
      return [...own, ...extra.map(judge)].sort(byValue);
    },
    // Habit comes first. The options that score no better follow, in case it is asked to avoid one.
    choose(options) {
      const judged = options.map((option) => judge(option));
      return judged.filter(({ value }) => value <= judged[0].value).sort(byValue);
    },
  };
}
