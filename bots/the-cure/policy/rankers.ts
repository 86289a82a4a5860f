import { handMadeEvaluator, Search, Shortlist, type Model } from '../../search';
import { rateBy, searchRanker, type Ranker } from '../../team/ranker';
import { createModel, learnable } from '../model';
import { extraColorsHeld } from '../model/heuristics';
import type { Position } from '../model/position';
import weights from '../weights.generated.json';

export type CureRanker = Ranker<Position>;

/**
 * In logits, for each color that a player collects beyond the first, since mixed samples keep
 * dice locked for longer. The network learns this for itself, so it is no part of the shared score.
 */
const MIXED_HAND = 0.25;

export const quickEvaluator = (model: Model<Position>) =>
  handMadeEvaluator({
    ...model,
    score: (position: Position) => model.score(position) - MIXED_HAND * extraColorsHeld(position),
  });

/** Takes the plan with the best hand-made score. */
export function quickRanker(): CureRanker {
  const model = createModel();
  const evaluate = quickEvaluator(model);
  const best = new Shortlist(model, 1);
  const rate = rateBy(evaluate);
  return {
    model,
    evaluate,
    planTurn(decision, _thinking, extra = []) {
      best.clear();
      model.plan(decision, evaluate, best);
      return [rate(best.states[0], null), ...extra.map(rate)].sort((a, b) => b.value - a.value);
    },
  };
}

/** Searches every decision, with the learned value at the leaves. */
export function expertRanker(): CureRanker {
  const model = createModel();
  return searchRanker(model, new Search(model, weights, learnable.settings), learnable.budget);
}
