import { AFTER_STATE, DECISION, Network, type Head } from '../network';
import { ValueFunction, mixSeeds, ONGOING, Random, Shortlist, WON, type Model } from '../search';
import { joinExamples, rowOf, rowWithoutFeatures, type Examples } from './examples';
import type { Hyperparameters } from './hyperparameters';

/** Some of a round's games, as plain data that can be sent to a worker. */
export interface SelfPlayTask {
  hyperparameters: Hyperparameters;
  parameters: Float32Array;
  firstGame: number;
  games: number;
}

export interface SelfPlayResult {
  wins: number;
  examples: Examples;
}

/** The model deals these games from its own generator, so no arena seed is ever trained on. */
export function selfPlay<State>(
  model: Model<State>,
  { hyperparameters, parameters, firstGame, games }: SelfPlayTask,
): SelfPlayResult {
  const { seed, hidden, exploration, luckDraws, rivals } = hyperparameters;
  const shape = { features: model.featureNames, hidden };
  const valueFunction = new ValueFunction(model, new Network(shape, parameters));
  const features = new Float32Array(model.featureNames.length);
  const [state, playedPlan, rivalPlan] = [0, 1, 2].map(() => model.createState());
  const plans = new Shortlist(model, 1 + rivals, false);
  const random = new Random();
  const chance = new Random();
  const blank = rowWithoutFeatures(features.length, 0);

  function describe(described: State, head: Head, luck?: number): Examples {
    if (model.status(described) !== ONGOING)
      return rowWithoutFeatures(features.length, valueFunction.value(described, head));
    return rowOf(head, model.features(described, features.fill(0)), features, luck);
  }

  /** Fills `plans` for the decision in `state`, and describes it and the best of them. */
  function plan(): Examples[] {
    const decision = describe(state, DECISION);
    if (model.status(state) !== ONGOING) return [decision, decision];
    plans.clear();
    model.plan(state, valueFunction.evaluate, plans);
    return [decision, describe(plans.states[0], AFTER_STATE)];
  }

  function follow(after: State, chanceSeed: number): Examples[] {
    const mean = valueFunction.expectation(after, luckDraws, chanceSeed);
    model.copy(after, state);
    chance.reseed(chanceSeed);
    model.advance(state, chance, valueFunction.evaluate);
    // The draw that was played is one more sample of the mean.
    const luck = (luckDraws / (luckDraws + 1)) * (valueFunction.value(state, DECISION) - mean);
    return [describe(after, AFTER_STATE, luck), ...plan()];
  }

  function playGame(): Examples[] {
    model.deal(state, random);
    const rows = [blank, ...plan(), blank, blank, blank];
    while (model.status(state) === ONGOING) {
      const [best, ...others] = plans.kept;
      if (model.status(best) !== ONGOING) {
        model.copy(best, state);
        break;
      }
      const ongoing = others.filter((after) => model.status(after) === ONGOING);
      const other = ongoing[random.below(ongoing.length)] ?? best;
      const explores = random.fraction() < exploration;
      model.copy(explores ? other : best, playedPlan);
      model.copy(explores ? best : other, rivalPlan);
      const chanceSeed = random.bits();
      // The played line comes last, so that the game goes on from it.
      const rival = follow(rivalPlan, chanceSeed);
      rows.push(...follow(playedPlan, chanceSeed), ...rival);
    }
    return rows;
  }

  let wins = 0;
  const examples: Examples[] = [];
  for (let game = firstGame; game < firstGame + games; game++) {
    random.reseed(mixSeeds(seed, game));
    examples.push(...playGame());
    if (model.status(state) === WON) wins++;
  }
  return { wins, examples: joinExamples(examples) };
}
