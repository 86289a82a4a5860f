// The Cure, as the shared code for teamwork sees it.
import type { PlayView, Task } from '../../../src/games/core';
import { theCureRules } from '../../../src/games/the-cure/game';
import {
  COLORS,
  FACE_UP_EVENTS,
  FACES,
  type Move,
  type TheCure,
  type View,
} from '../../../src/games/the-cure/rules';
import type { Evaluator } from '../../search';
import { Adviser } from '../../team/adviser';
import type { TeamGame } from '../../team/game';
import type { Thinking } from '../../types';
import { createModel, decisionOf, learnable } from '../model';
import { advance } from '../model/advance';
import { positionOf } from '../model/from-view';
import { endTurn, findCure, reroll } from '../model/perform';
import { At, Pending, Slot, type Position } from '../model/position';
import { movesOf } from '../policy/moves';
import weights from '../weights.generated.json';
import { assignmentsIn } from './assignments';
import { moveAtOnce } from './at-once';
import { estimate } from './estimate';
import { goalOf } from './goals';
import { propose, whyOutdated } from './proposals';
import { planToward } from './steering';
import { planWithTeamMoves } from './team-moves';
import { settled } from './trials';

/** The model rerolls one die at a time. Several at once are no better than the worst of them. */
function endOfTurn(evaluate: Evaluator<Position>, view: View, last?: Move | null): Position {
  const position = decisionOf(view);
  // A sketch leaves the place of an event that it buys empty.
  const bought = Math.min(FACE_UP_EVENTS - view.events.length, view.buriedEvents.length);
  const firstEmpty = At.Events + view.events.length;
  position.fill(Slot.Bought, firstEmpty, firstEmpty + bought);

  if (last?.name === 'reroll') {
    const plans = last.dice.map((die) => {
      const plan = position.slice();
      reroll(plan, FACES.indexOf(view.dice[die].face));
      return plan;
    });
    return plans.sort((a, b) => evaluate(a) - evaluate(b))[0];
  }
  if (last?.name === 'findCure') findCure(position, COLORS.indexOf(last.color));
  else endTurn(position);
  return position;
}

/** A hint does not end the turn, so that its moves can be undone. */
function hintOf(view: View, after: Position) {
  const moves = movesOf(view, after);
  const isOpen = moves.length > 1 && moves.at(-1)!.name === 'endTurn';
  return { moves: isOpen ? moves.slice(0, -1) : moves };
}

function isSure(view: PlayView<TheCure>, task: Task<TheCure>): boolean {
  const { to, wish } = task;
  if (wish.type === 'meet' || wish.type === 'go') return view.players[to].region === wish.region;
  return ['keep', 'collect', 'save', 'luck'].includes(wish.type) || moveAtOnce(view, task) !== null;
}

function teamGame(adviser: () => CureAdviser): TeamGame<TheCure, Position> {
  return {
    rules: theCureRules,
    createModel,
    positionOf(view) {
      const now = settled(view, adviser().evaluate);
      if (now.step !== 'roll') return decisionOf(now);
      const position = positionOf(now);
      position[At.Pending] = Pending.Roll;
      return position;
    },
    playToDecision(position, random, evaluate) {
      if (position[At.Pending] === Pending.Roll) advance(position, random, evaluate);
    },
    moverOf: (decision) => decision[At.Current],
    decisionOf,
    endOfTurn: (...sketch) => endOfTurn(adviser().evaluate, ...sketch),
    hintOf,
    goalOf,
    planToward: (...request) => planToward(adviser().model, ...request),
    estimate: (...request) => estimate(adviser(), ...request),
    isSure,
    assignmentsIn,
    propose: (outlook) => propose(adviser(), outlook),
    whyOutdated,
  };
}

/** The expert's search, with the moves that only a bot among people makes. */
export class CureAdviser extends Adviser<TheCure, Position> {
  constructor() {
    super(
      teamGame(() => this),
      weights,
      learnable,
    );
  }

  override planTurn(decision: Position, thinking: Thinking, extra?: Position[]) {
    const { model, evaluate } = this;
    const plain = { model, evaluate, planTurn: super.planTurn.bind(this) };
    return planWithTeamMoves(plain, decision, thinking, extra);
  }
}
