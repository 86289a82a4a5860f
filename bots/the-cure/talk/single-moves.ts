// The decisions outside step `actions`, which are single moves: before the roll, and in answer to one.
import type { Reason, RemarkOf } from '../../../src/games/core/talk';
import {
  COLORS,
  cureTotal,
  diceWith,
  eventBoughtBy,
  EVENTS,
  harmlessLeft,
  isEventMove,
  legalMoves,
  type Move,
  type TheCure,
  type View,
} from '../../../src/games/the-cure/rules';
import { partsOf } from '../../team/goals';
import { keepTasks, type Judge, type Kept } from '../../team/keep-tasks';
import { standingTasks } from '../../team/standing';
import type { Planning } from '../../team/turn';
import { EVENT_MOVES, use } from '../model/cards';
import { positionOf } from '../model/from-view';
import { regionAt, type Position } from '../model/position';
import { possibleAnswers } from '../policy/unplanned';
import { inPercent } from './figures';
import { chanceAfter } from './trials';

/** The current player's moves outside step `actions`. Each event has the inputs that its bot would choose. */
export function singleMoves(view: View): Move[] {
  const seat = view.current;
  const moves = legalMoves(view, seat);
  if (view.step === 'roll')
    return moves.filter(
      (move) => move.name === 'roll' || (move.name === 'helicopter' && move.pawn === seat),
    );
  return moves.some(isEventMove) ? [...possibleAnswers(view), { name: 'pass' }] : moves;
}

/** As much of a move as a task can tell: where the pawn goes, and what is bought. */
function positionAfter(view: View, move: Move): Position {
  const position = positionOf(view);
  if (move.name === 'helicopter') position[regionAt(move.pawn)] = move.to - 1;
  if (isEventMove(move)) use(position, EVENT_MOVES[EVENTS.indexOf(eventBoughtBy(move))]);
  return position;
}

/** Puts first the best of `ranked` that keeps to the current player's tasks. */
export function moveWithTasks(
  { adviser, view, thinking }: Planning<TheCure, Position>,
  ranked: Move[],
  mayDrop: Judge<Move>['mayDrop'],
): Kept<TheCure, Move> {
  const { people = [] } = thinking;
  const tasks = standingTasks(view.talk, people);
  const parts = partsOf(adviser.game, tasks, view.current, positionOf(view));
  const duties = parts.map(({ task, goal }) => ({
    task,
    shortfall: (move: Move) => goal.shortfall(positionAfter(view, move)),
  }));
  const chance = (move: Move) => chanceAfter(adviser, view, [move], thinking);
  const costOf = (first: Move, second: Move) => chance(first) - chance(second);
  return keepTasks(ranked, duties, { people, costOf, mayDrop });
}

function reasonForAnswer(view: View, event: number): Reason<TheCure> {
  const { cureRoll, track } = view;
  const { onFailedCure } = EVENT_MOVES[event].bot;
  if (!onFailedCure)
    return harmlessLeft(view) >= diceWith(view, 'threat').length
      ? { type: 'lostDie' }
      : { type: 'biohazard', space: track + 1 };
  const color = COLORS.indexOf(cureRoll!.color);
  const roll = { color, total: cureTotal(view, cureRoll!), lowest: Math.min(...cureRoll!.rolls) };
  return { type: 'secondChance', percent: inPercent(onFailedCure.chance(roll)) };
}

/** Why an event was bought in answer to a roll. Without it, the roll would have stood. */
export function explainAnswer(view: View, move: Move): RemarkOf<'explain', TheCure> | null {
  if (!isEventMove(move)) return null;
  const event = eventBoughtBy(move);
  const reason = reasonForAnswer(view, EVENTS.indexOf(event));
  return {
    kind: 'explain',
    deeds: [{ type: 'bought', event }],
    reason,
    chance: null,
    runnerUp: null,
  };
}
