import { EXPANSIONS, legalMoves, whyIllegal } from '../../../src/games/pandemic/rules';
import { handMadeEvaluator, Shortlist } from '../../search';
import { ai } from '../ai';
import { createModel } from '../model';
import { decisionOf, positionOf } from '../model/from-view';
import { At, Count, Limit, Phase } from '../model/layout';
import { movesOf } from '../model/perform';
import { TestMatch } from './test-match';

const model = createModel();
const evaluate = handMadeEvaluator(model);

export const quick = ai.policy('quick');

/** A match at the start of each of its turns. Some random play gets it where good play would not. */
export function* turnStartsOf(match) {
  const { G, random } = match;
  for (let turn = 0; !G.result;) {
    if (G.turn !== turn) yield match;
    turn = G.turn;
    if (random.below(8) > 0) {
      match.ask(quick);
    } else {
      const moves = legalMoves(G, G.waitingFor[0]);
      match.play(G.waitingFor[0], moves[random.below(moves.length)]);
    }
  }
}

export function* turnStarts(games) {
  for (let seed = 0; seed < games; seed++) {
    const options = { epidemics: 4 + (seed % 3), edition: seed % 5 ? 2 : 1 };
    yield* turnStartsOf(TestMatch.dealt(seed, 2 + (seed % 3), options));
  }
}

/** Every mix of On the Brink's options. */
const MIXES = [1, 2, 3, 4, 5, 6, 7].map((mask) =>
  Object.fromEntries(EXPANSIONS.filter((_, bit) => mask & (1 << bit)).map((name) => [name, true])),
);

export function* expansionTurnStarts(games) {
  for (let seed = 0; seed < games; seed++) {
    const mix = MIXES[seed % MIXES.length];
    const seats = mix.brink ? 5 - (seed % 3) : 2 + (seed % 3);
    yield* turnStartsOf(TestMatch.dealt(seed, seats, { ...mix, epidemics: 4 + (seed % 4) }));
  }
}

/** What a position says of the game, without what it notes of how it came about. */
export function gameStateOf(position) {
  const copy = position.slice(0, At.StepCount);
  const layers = [...new Set(copy.subarray(At.Layer, At.Layer + Count.InfectionCards))];
  const stacked = layers.filter((layer) => layer >= 0).sort((a, b) => a - b);
  for (let at = At.Layer; at < At.Layer + Count.InfectionCards; at++) {
    if (copy[at] >= 0) copy[at] = stacked.indexOf(copy[at]);
  }
  for (const at of [At.PileSize, At.PileEpidemics]) {
    copy
      .copyWithin(at, at + position[At.TopPile], at + Limit.Piles)
      .fill(0, at + Limit.Piles - position[At.TopPile], at + Limit.Piles);
  }
  copy[At.TopPile] = copy[At.Spenders] = copy[At.Withheld] = 0;
  return copy.join();
}

function passAfterCure(match) {
  while (match.G.step === 'afterCure') match.play(match.G.waitingFor[0], { name: 'pass' });
  return match;
}

/** Plays `moves` by the real rules, on a copy of `match`. */
export function afterMoves(match, moves) {
  const fork = match.fork();
  for (const move of moves) {
    if (whyIllegal(fork.G, fork.G.waitingFor[0], move)) passAfterCure(fork);
    fork.play(fork.G.waitingFor[0], move);
  }
  return fork;
}

/** The best few plans of the seat on turn must be legal, and lead where the real rules lead. */
export function expectPlansToMatchRules(match) {
  const decision = decisionOf(match.G, match.G.current);
  const plans = new Shortlist(model, 4);
  model.plan(decision, evaluate, plans);
  for (const plan of plans.kept) {
    const real = positionOf(passAfterCure(afterMoves(match, movesOf(decision, plan))).G);
    real[At.Phase] = Phase.Draw;
    real[At.ActionsLeft] = 0;
    expect(gameStateOf(plan)).toBe(gameStateOf(real));
  }
}
