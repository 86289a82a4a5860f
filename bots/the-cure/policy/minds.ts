import { handMadeEvaluator, Search, Shortlist } from '../../search';
import { judgeBy, searchingMind, type Mind } from '../../team/mind';
import { createModel, learnable, type State } from '../model';
import { extraColorsHeld } from '../model/judgment';
import weights from '../weights.generated.json';

export type CureMind = Mind<State>;

/**
 * In logits, for each color that a player collects beyond his first: spread thin, his dice stay
 * locked for long. The network learns this for itself, so it is no part of the shared score.
 */
const MIXED_HAND = 0.25;

/** Takes the plan with the best hand-made score. */
export function quickMind(): CureMind {
  const model = createModel();
  const evaluate = handMadeEvaluator({
    ...model,
    score: (s: State) => model.score(s) - MIXED_HAND * extraColorsHeld(s),
  });
  const best = new Shortlist(model, 1);
  const judge = judgeBy(evaluate);
  return {
    model,
    evaluate,
    planTurn(decision, _thinking, extra = []) {
      best.clear();
      model.plan(decision, evaluate, best);
      return [judge(best.states[0], null), ...extra.map(judge)].sort((a, b) => b.value - a.value);
    },
  };
}

/** Searches every decision, with the learned value at the leaves. */
export function expertMind(): CureMind {
  const model = createModel();
  return searchingMind(model, new Search(model, weights, learnable.settings), learnable.budget);
}
