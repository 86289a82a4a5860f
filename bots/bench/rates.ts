import { Match, type GameDescriptor } from '../../src/games/core';
import type { Learnable } from '../types';
import {
  AFTER_STATE,
  copyUnits,
  layOut,
  loadNetwork,
  packWeights,
  parametersFor,
  plainKernel,
  simdKernel,
  type Weights,
} from '../network';
import { learnedEvaluator, ONGOING, Random, Shortlist, type Model } from '../search';

const DECISIONS = 200;
const REDUCER_GAMES = 3;
const LAPS = 8;
const LAP_SECONDS = 0.15;

/** Runs once, and returns the number of operations done. */
type Workload = () => number;

/** Unlike the clock, processor time does not grow when the machine is busy. */
function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** The best of several laps, which leaves out the time that the compiler takes to warm up. */
function rateOf(work: Workload): number {
  const laps = Array.from({ length: LAPS }, () => {
    const started = cpuSeconds();
    let done = 0;
    while (cpuSeconds() - started < LAP_SECONDS) done += work();
    return done / (cpuSeconds() - started);
  });
  return Math.round(Math.max(...laps));
}

/** Positions from real play, since the network's speed depends on how many features are zero. */
function collectPositions<State>(model: Model<State>, weights: Weights) {
  const evaluate = learnedEvaluator(model, weights);
  const random = new Random(1);
  const best = new Shortlist(model, 1);
  const state = model.createState();
  const snapshot = () => {
    const copy = model.createState();
    model.copy(state, copy);
    return copy;
  };
  const decisions: State[] = [];
  const afters: State[] = [];
  model.deal(state, random);
  while (decisions.length < DECISIONS) {
    decisions.push(snapshot());
    best.clear();
    model.plan(state, evaluate, best);
    model.copy(best.states[0], state);
    if (model.status(state) === ONGOING) {
      afters.push(snapshot());
      model.advance(state, random, evaluate);
    }
    if (model.status(state) !== ONGOING) model.deal(state, random);
  }
  return { decisions, afters };
}

/** Replays random games, so that choosing the moves is not part of what is timed. */
function reducerWorkload({ rules }: GameDescriptor): Workload {
  const random = new Random(1);
  const games = Array.from({ length: REDUCER_GAMES }, (_, index) => {
    const setupData = { randomRoles: true };
    const match = new Match(rules, { seats: rules.seats.min, setupData, seed: `bench-${index}` });
    const moves = [];
    while (!match.G.result) {
      const [seat] = match.waitingFor;
      const legal = rules.legalMoves(match.view(seat), seat);
      const move = legal[random.below(legal.length)];
      match.play(seat, move);
      moves.push({ seat, move });
    }
    return { match, moves };
  });
  return () =>
    games.reduce((sum, { match, moves }) => {
      match.state = match.initialState;
      match.log.length = 0;
      return sum + moves.filter(({ seat, move }) => !match.play(seat, move)).length;
    }, 0);
}

const modelOf = <State>(learnable: Learnable<State>) =>
  (learnable.createBenchmarkModel ?? learnable.createModel)();

/** Measures positions scored a second, with the network cut down to a first layer of `width`. */
export function positionRate<State>(learnable: Learnable<State>, weights: Weights, width: number) {
  const model = modelOf(learnable);
  const { afters } = collectPositions(model, weights);
  const shape = { features: weights.features, hidden: [width, weights.hidden[1]] };
  const parameters = new Float32Array(layOut(shape).count);
  copyUnits(parametersFor(weights, weights.features), weights, parameters, shape);
  const evaluate = learnedEvaluator(model, packWeights(shape, parameters, []));
  return () => rateOf(() => afters.map(evaluate).length);
}

/** Operations in a second of processor time. */
export function measureRates<State>(
  game: GameDescriptor,
  learnable: Learnable<State>,
  weights: Weights,
) {
  const model = modelOf(learnable);
  const { decisions, afters } = collectPositions(model, weights);
  const evaluate = learnedEvaluator(model, weights);
  const best = new Shortlist(model, 1);
  const inputs = afters.map((after) => {
    const features = new Float32Array(model.featureNames.length);
    model.features(after, features);
    return { features, score: model.score(after) };
  });

  function networkRate(createKernel: typeof plainKernel): number {
    const network = loadNetwork(weights, model.featureNames, createKernel);
    return rateOf(() => {
      for (const { features, score } of inputs) {
        network.features.set(features);
        network.logit(AFTER_STATE, score);
      }
      return inputs.length;
    });
  }

  function planAll(): number {
    for (const decision of decisions) {
      best.clear();
      model.plan(decision, evaluate, best);
    }
    return decisions.length;
  }

  return {
    simd: networkRate(simdKernel),
    plain: networkRate(plainKernel),
    positions: rateOf(() => afters.map(evaluate).length),
    decisions: rateOf(planAll),
    modelMoves: rateOf(() =>
      decisions.reduce((sum, decision) => sum + learnable.tryEveryMove(decision), 0),
    ),
    reducerMoves: rateOf(reducerWorkload(game)),
  };
}
