import { handMadeEvaluator, Shortlist } from '../../search';
import { rateBy } from '../../team/ranker';
import { createModel } from '../model';
import { Planner, type BeamWidths } from '../planner/planner';
import type { Ranker, RatedPlan } from './ranker';

const WIDTHS: BeamWidths = { beam: 4, finalists: 3, endings: 3 };

const byValue = (a: RatedPlan, b: RatedPlan) => b.value - a.value;

/** Plans its turn by the hand-made score, and follows habit in between. */
export function quickRanker(): Ranker {
  const model = createModel();
  const evaluate = handMadeEvaluator(model);
  const planner = new Planner();
  const plans = new Shortlist(model, WIDTHS.finalists);
  const rate = rateBy(evaluate);
  return {
    model,
    evaluate,
    planTurn(decision, _thinking, extra = []) {
      plans.clear();
      planner.plan(decision, WIDTHS, evaluate, plans);
      const own = plans.kept.map((after) => rate(after));
      return [...own, ...extra.map(rate)].sort(byValue);
    },
    // Habit comes first. The others follow, in case a promise rules it out.
    choose(options) {
      const [habit, ...others] = options.map((option) => rate(option));
      return [habit, ...others.sort(byValue)];
    },
  };
}
