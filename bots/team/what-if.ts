import type { GameTypes, PlayView } from '../../src/games/core';
import { asShare, ONGOING } from '../search';
import type { Hint, Prospect, Sketch, Thinking, WhatIf } from '../types';
import type { Adviser } from './adviser';
import { futuresOf } from './futures';
import { likelyTurnOf } from './intentions';
import { standingTasks } from './standing';
import { planWithAgreements } from './turn';

/** A hint, and the plan that it plays. */
export interface PlannedHint<T extends GameTypes, State> {
  hint: Hint<T>;
  after: State;
}

function bestHint<T extends GameTypes, State>(
  adviser: Adviser<T, State>,
  view: PlayView<T>,
  thinking: Thinking,
): PlannedHint<T, State> {
  const { game } = adviser;
  const { people = [view.current] } = thinking;
  const planning = { adviser, ranker: adviser, view, thinking: { ...thinking, people } };
  const [{ after, chance }] = planWithAgreements(planning, game.decisionOf(view));
  return { hint: { ...game.hintOf(view, after), chance: chance! }, after };
}

/** Compares a turn that was sketched from `view` with the best hint. */
export function whatIf<T extends GameTypes, State>(
  adviser: Adviser<T, State>,
  view: PlayView<T>,
  sketched: Sketch<T>,
  thinking: Thinking,
  { hint, after } = bestHint(adviser, view, thinking),
): WhatIf<T> {
  const { game, model } = adviser;
  const seats = view.players.length;
  const decision = game.decisionOf(view);
  const { people = [view.current] } = thinking;
  const tasks = standingTasks(view.talk, people);

  function repliesTo(start: State): Prospect<T>['replies'] {
    if (model.status(start) !== ONGOING) return [];
    const left = tasks.filter((task) => !game.goalOf(task, view.current, decision)?.isDone(start));
    const course = { start, isPlan: true, tasks: left, turns: seats - 1 };
    const futures = futuresOf(adviser, course, thinking);
    return Array.from({ length: seats - 1 }, (_, ahead) => {
      const seat = (view.current + 1 + ahead) % seats;
      return { seat, assignments: likelyTurnOf(adviser, futures, seat) };
    });
  }

  const sketch = game.endOfTurn(sketched.view, sketched.last);
  const paired = adviser.compare(after, [sketch], thinking, 1);
  // The hint keeps the chance that its panel shows, so the sketch's is told by its distance from that.
  const chance =
    model.status(sketch) === ONGOING
      ? asShare(hint.chance - (paired.chance - paired.rivalChance))
      : paired.rivalChance;
  return {
    sketch: { chance, replies: repliesTo(sketch) },
    hint: { ...hint, replies: repliesTo(after) },
  };
}
