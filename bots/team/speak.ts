import { say, type GameTypes, type PlayView, type Remark, type Seat } from '../../src/games/core';
import type { SayMove } from '../../src/games/core/talk';
import type { Thinking } from '../types';
import type { Adviser } from './adviser';
import { answerTo } from './answer';
import { dueFrom } from './due';
import { intentionsOf } from './intentions';
import { reviewPlan } from './review';

function remarksDue<T extends GameTypes, State>(
  adviser: Adviser<T, State>,
  view: PlayView<T>,
  seat: Seat,
  thinking: Thinking,
): Remark<T>[] {
  const due = dueFrom(view, seat, thinking.people ?? []);
  switch (due?.kind) {
    case 'answer':
      return [answerTo(adviser, view, due.task, thinking)];
    case 'intend':
      return [{ kind: 'intend', to: due.to, wishes: intentionsOf(adviser, view, seat, thinking) }];
    case 'review':
      return reviewPlan(adviser, view, seat, thinking);
    default:
      return [];
  }
}

/** The remarks that settle what `dueFrom` names. */
export const speak = <T extends GameTypes, State>(
  adviser: Adviser<T, State>,
  view: PlayView<T>,
  seat: Seat,
  thinking: Thinking,
): SayMove<T>[] => remarksDue(adviser, view, seat, thinking).map((remark) => say(remark));
