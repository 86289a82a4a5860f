import { Search } from '../../search';
import { budgetFor, searchRanker } from '../../team/ranker';
import { createModel, learnable } from '../model';
import type { Ranker } from './ranker';
import weights from '../weights.generated.json';

/** Decisions between turns are many, and each matters less than a turn. */
const SHARE_BETWEEN_TURNS = 0.5;

/** Searches every decision, with the learned value at the leaves. */
export function expertRanker(): Ranker {
  const model = createModel();
  const search = new Search(model, weights, learnable.settings);
  return {
    ...searchRanker(model, search, learnable.budget),
    choose(options, thinking) {
      const budget = Math.floor(budgetFor(thinking, learnable.budget) * SHARE_BETWEEN_TURNS);
      return search.rank(options, { seed: thinking.seed, budget });
    },
  };
}
