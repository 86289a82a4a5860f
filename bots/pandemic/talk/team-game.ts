// Pandemic as the bots' teamwork sees it.
import { pandemicRules } from '../../../src/games/pandemic/game';
import type { Pandemic } from '../../../src/games/pandemic/rules';
import { handOverIn } from '../../../src/games/pandemic/talk';
import { Adviser } from '../../team/adviser';
import type { TeamGame } from '../../team/game';
import { createModel, learnable } from '../model';
import { advance } from '../model/advance';
import { RandomCardSource } from '../model/decks';
import { positionOf } from '../model/from-view';
import { At, Phase, type Position } from '../model/layout';
import { NARROW, Planner, WIDE } from '../planner/planner';
import weights from '../weights.generated.json';
import { assignmentsIn } from './deeds';
import { estimate } from './estimates';
import { goalOf } from './goals';
import { hintOf, teamDecisionOf } from './hints';
import { propose, whyOutdated } from './proposals';

export function createAdviser(): Adviser<Pandemic, Position> {
  const planner = new Planner();
  const source = new RandomCardSource();
  const game: TeamGame<Pandemic, Position> = {
    rules: pandemicRules,
    createModel,
    positionOf,
    playToDecision: (position, random) => advance(position, source.reseed(random)),
    moverOf: (decision) => decision[At.Current],
    decisionOf: teamDecisionOf,
    endOfTurn(view) {
      const plan = positionOf(view);
      plan[At.Phase] = Phase.Draw;
      plan[At.ActionsLeft] = 0;
      return plan;
    },
    hintOf,
    goalOf,
    planToward(decision, { subjects = [], shortfall }, evaluate, plans) {
      const widths = plans.isRealChoice ? WIDE : NARROW;
      planner.plan(decision, widths, evaluate, plans, { subjects, actionsShort: shortfall });
    },
    estimate: (view, task, thinking) => estimate(adviser, view, task, thinking),
    assignmentsIn,
    isGuess({ players }, assignment) {
      const handOver = handOverIn(assignment);
      return handOver !== null && !players[handOver.giver].hand.includes(handOver.card);
    },
    propose,
    whyOutdated,
  };
  const adviser: Adviser<Pandemic, Position> = new Adviser(game, weights, learnable);
  return adviser;
}
