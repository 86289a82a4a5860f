// The moves outside step `actions`. They follow the same rules of thumb as the model's `advance`.
import {
  answersTo,
  COLORS,
  cureTotal,
  EVENTS,
  type Move,
  type View,
} from '../../../src/games/the-cure/rules';
import type { Evaluator } from '../../search';
import { answerToBiohazard, answerToFailedCure } from '../model/advance';
import { movesWith, ROLE_BOT, use, type CardMove } from '../model/cards';
import { positionOf } from '../model/from-view';
import { currentRole, type Position } from '../model/position';
import { movesOf } from './moves';

const ANSWERS = movesWith('answer');
const STEPS = movesWith('steps');

function purchase(view: View, event: CardMove | null): Move {
  if (!event) return { name: 'pass' };
  const position = positionOf(view);
  use(position, event, event.bot.answer!(view));
  return movesOf(view, position)[0];
}

/** A purchase of each event that can answer the roll at hand, whether or not it is worth it. */
export const possibleAnswers = (view: View): Move[] =>
  ANSWERS.filter(({ event }) => answersTo(view, view.step).includes(EVENTS[event])).map((event) =>
    purchase(view, event),
  );

export function unplannedMove(view: View, evaluate: Evaluator<Position>): Move {
  const position = positionOf(view);
  switch (view.step) {
    case 'roll':
      return ROLE_BOT[currentRole(position)].moveBeforeRoll?.(position) ?? { name: 'roll' };
    case 'biohazard':
      return purchase(view, answerToBiohazard(position));
    case 'failedCure': {
      const { color, rolls } = view.cureRoll!;
      const total = cureTotal(view, view.cureRoll!);
      const roll = { color: COLORS.indexOf(color), total, lowest: Math.min(...rolls) };
      return purchase(view, answerToFailedCure(position, roll, evaluate));
    }
    default: {
      const choose = STEPS.map(({ bot }) => bot.steps[view.step]).find(Boolean);
      if (!choose) throw new Error(`The bots have no move for the step "${view.step}".`);
      return choose(position, view);
    }
  }
}
