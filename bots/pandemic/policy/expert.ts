import { Search } from '../../search';
import { budgetFor, searchingMind } from '../../team/mind';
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
    ...searchingMind(model, search, learnable.budget),
    choose(options, thinking) {
      const budget = Math.floor(budgetFor(thinking, learnable.budget) * SHARE_BETWEEN_TURNS);
      return search.rank(options, { seed: thinking.seed, budget });
    },
  };
}
