// What a bot owes the table, whoever's turn it is. It needs no model, so the runner can ask it.
import type { GameTypes, PlayView, Seat, Task } from '../../src/games/core';

export type Due<T extends GameTypes = GameTypes> =
  { kind: 'answer'; task: Task<T> } | { kind: 'intend'; to: Seat } | { kind: 'review' };

/** The plan is looked over as a person's actions begin, at the start, and after a person's change. */
const isReviewDue = ({ talk, turn, step, current }: PlayView, people: Seat[]): boolean =>
  people.length > 0 &&
  step === 'actions' &&
  (talk.reviewedIn === 0 || (talk.reviewedIn !== turn && people.includes(current)));

/** The most pressing thing. Any bot may give the review: the runner chooses which. */
export function dueFrom<T extends GameTypes>(
  view: PlayView<T>,
  seat: Seat,
  people: Seat[],
): Due<T> | null {
  if (view.result) return null;
  const task = view.talk.wishes.find(({ to, status }) => to === seat && status === 'asked');
  if (task) return { kind: 'answer', task };
  const question = view.talk.remarks.find(
    ({ remark }) => remark.kind === 'inquire' && remark.to === seat,
  );
  if (question) return { kind: 'intend', to: question.seat };
  return isReviewDue(view, people) ? { kind: 'review' } : null;
}
