import type { TheCure } from '../../src/games/the-cure/rules';
import { handMadeEvaluator, Shortlist } from '../search';
import type { GameBots, Policy } from '../types';
import { createModel, fromView } from './model';
import { routineMove } from './routine';
import { readTrail } from './trail';

function quick(): Policy<TheCure> {
  const model = createModel();
  const evaluate = handMadeEvaluator(model);
  const best = new Shortlist(model, 1);
  return (view) => {
    if (view.step !== 'actions') return [routineMove(view, evaluate)];
    best.clear();
    model.plan(fromView(view), evaluate, best);
    return readTrail(view, best.states[0]);
  };
}

export const theCureBots: GameBots<TheCure> = { game: 'the-cure', policy: quick };
