import { AFTER_STATE, createNetwork, DECISION, type Head } from '../network';
import { ValueFunction, mixSeeds, ONGOING, Random, Shortlist, WON, type Model } from '../search';
import { createExample, joinExamples, setTarget, type Examples } from './examples';
import type { Hyperparameters } from './hyperparameters';

const PLANS_TO_EXPLORE = 4;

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

interface Step {
  decision: Examples;
  after: Examples;
  bestValue: number;
  chosenValue: number;
  /** The value of what chance brought, less the mean value of what it could have brought. */
  luck: number;
}

/** TD(λ), from the last step to the first, with the luck of each draw taken out. */
function setTargets(steps: Step[], payoff: number, lambda: number): void {
  let result = payoff;
  for (const { decision, after, bestValue, chosenValue, luck } of steps.toReversed()) {
    result -= luck;
    setTarget(after, result);
    result = bestValue + lambda * (result - chosenValue);
    setTarget(decision, result);
  }
}

/** The model deals these games from its own generator, so no arena seed is ever trained on. */
export function selfPlay<State>(
  model: Model<State>,
  { hyperparameters, parameters, firstGame, games }: SelfPlayTask,
): SelfPlayResult {
  const { seed, hidden, lambda, exploration, luckDraws } = hyperparameters;
  const shape = { features: model.featureNames, hidden };
  const valueFunction = new ValueFunction(model, createNetwork(shape, parameters));
  const bestOnly = new Shortlist(model, 1);
  const bestFew = new Shortlist(model, PLANS_TO_EXPLORE);
  const features = new Float32Array(model.featureNames.length);
  const state = model.createState();
  const random = new Random();

  function exampleOf(head: Head): Examples {
    model.features(state, features.fill(0));
    return createExample(head, model.score(state), features);
  }

  function playChance(): number {
    const mean = valueFunction.expectation(state, luckDraws, random);
    model.advance(state, random, valueFunction.evaluate);
    // The draw that was played is one more sample of the mean.
    const share = luckDraws / (luckDraws + 1);
    return share * (valueFunction.value(state, DECISION) - mean);
  }

  function playGame(): Examples[] {
    const steps: Step[] = [];
    const endings: Examples[] = [];
    model.deal(state, random);
    while (model.status(state) === ONGOING) {
      const decision = exampleOf(DECISION);
      const plans = random.fraction() < exploration ? bestFew : bestOnly;
      plans.clear();
      model.plan(state, valueFunction.evaluate, plans);
      model.copy(plans.states[0], state);
      const bestValue = valueFunction.value(state, AFTER_STATE);
      if (model.status(state) !== ONGOING) {
        setTarget(decision, bestValue);
        endings.push(decision);
        break;
      }
      const chosen = plans.states[random.below(plans.size)];
      if (model.status(chosen) === ONGOING) model.copy(chosen, state);
      const chosenValue = valueFunction.value(state, AFTER_STATE);
      steps.push({
        decision,
        bestValue,
        chosenValue,
        after: exampleOf(AFTER_STATE),
        luck: playChance(),
      });
    }
    setTargets(steps, valueFunction.value(state, DECISION), lambda);
    return [...steps.flatMap(({ decision, after }) => [decision, after]), ...endings];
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
