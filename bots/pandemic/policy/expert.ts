import { Search } from '../../search';
import { createModel, learnable } from '../model';
import weights from '../weights.generated.json';
import type { Mind } from './mind';

/** Decisions between turns are many, and less rides on each than on a turn. */
const SHARE_BETWEEN_TURNS = 0.5;

/** Searches every decision, with the learned value at the leaves. */
export function expertMind(): Mind {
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
    choose: (options, { seed, effort = 1, budget = Math.floor(learnable.budget * effort) }) =>
      search.rank(options, { seed, budget: Math.floor(budget * SHARE_BETWEEN_TURNS) }),
  };
}
