import { klona } from 'klona/json';
import { silentEffects } from '../../../src/games/core';
import { theCure } from '../../../src/games/the-cure';
import { apply, isEventMove, legalMoves, sum } from '../../../src/games/the-cure/rules';
import type { Move, TheCure, View } from '../../../src/games/the-cure/rules';
import { mixSeeds, Random } from '../../search';
import { seededChance } from '../../search/seeded-chance';
import { winChanceOf } from '../../team/ranker';
import { bestHints } from '../../team/talk';
import type { Hint, Thinking } from '../../types';
import { decisionOf } from '../model';
import { positionOf } from '../model/from-view';
import type { CureRanker } from '../policy/rankers';
import { possibleAnswers, unplannedMove } from '../policy/unplanned';
import { movesOf } from '../policy/moves';

/** How many times a move outside step `actions` is played out, to tell its chance. */
const TRIALS = 24;

/** Plays `move` by the real rules up to the next choice of actions, and rates that. */
function chanceAfter(ranker: CureRanker, view: View, move: Move, seed: number): number {
  const chance = seededChance(new Random(seed));
  const effects = silentEffects(chance);
  const G = klona(theCure.imagine(view, chance));
  apply(G, G.current, move, effects);
  while (!G.result && G.step !== 'actions') {
    apply(G, G.current, unplannedMove(G, ranker.evaluate), effects);
  }
  if (G.result) return Number(G.result.won);
  return winChanceOf(ranker.planTurn(positionOf(G), { seed, budget: 0 })[0]);
}

function singleMoves(ranker: CureRanker, view: View): Move[] {
  if (view.step === 'roll') return [unplannedMove(view, ranker.evaluate)];
  const moves = legalMoves(view, view.current);
  if (!moves.some(isEventMove)) return moves;
  // Each event is offered once, with the inputs that its bot would choose.
  return [...possibleAnswers(view), { name: 'pass' }];
}

/** The current player's best plans. The turn is left open, so that they can be undone. */
export function hintsFor(ranker: CureRanker, view: View, thinking: Thinking): Hint<TheCure>[] {
  if (view.step === 'actions') {
    const plans = ranker.planTurn(decisionOf(view), thinking).map((plan) => {
      const moves = movesOf(view, plan.after);
      const isOpen = moves.length > 1 && moves.at(-1)!.name === 'endTurn';
      return { moves: isOpen ? moves.slice(0, -1) : moves, chance: winChanceOf(plan) };
    });
    return bestHints<TheCure>(plans);
  }
  const options = singleMoves(ranker, view).map((move) => {
    const chances = Array.from({ length: TRIALS }, (_, trial) =>
      chanceAfter(ranker, view, move, mixSeeds(thinking.seed, trial)),
    );
    return { moves: [move], chance: sum(chances) / TRIALS };
  });
  return bestHints<TheCure>(options.sort((a, b) => b.chance - a.chance));
}
