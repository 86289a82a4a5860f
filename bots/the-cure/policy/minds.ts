import { handMadeEvaluator, Search, Shortlist, sigmoid } from '../../search';
import type { Mind } from '../../team/mind';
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
  const judge = (after: State, extra: number | null) => ({
    after: after.slice(),
    value: sigmoid(evaluate(after)),
    chance: null,
    extra,
  });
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
  const search = new Search(model, weights, learnable.settings);
  return {
    model,
    evaluate: search.evaluate,
    planTurn: (
      decision,
      { seed, effort = 1, budget = Math.floor(learnable.budget * effort) },
      extra,
    ) => search.run(decision, { seed, budget, extra }),
  };
}
