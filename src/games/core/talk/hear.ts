// What each kind of remark does to the talk.
import { dequal } from 'dequal/lite';
import type { GameTypes, Seat } from '../types';
import { TalkEditor } from './editor';
import { isPromise, type Remark, type RemarkOf, type Wish } from './remarks';
import { endLapsed } from './settle';
import { isStanding, type Talk, type TaskRules } from './state';

/** Takes back what `speaker` has said of its part in a wish. */
function forgetAnswer<T extends GameTypes>(
  editor: TalkEditor<T>,
  speaker: Seat,
  wish: Wish<T>,
): void {
  editor.forget(
    ({ seat, remark }) =>
      seat === speaker &&
      (remark.kind === 'answer' || remark.kind === 'delay') &&
      dequal(remark.wish, wish),
  );
}

function hearAsk<T extends GameTypes>(
  editor: TalkEditor<T>,
  from: Seat,
  remark: RemarkOf<'ask', T>,
): void {
  const { to, wish, firm = false } = remark;
  if (!wish) {
    for (const task of editor.talk.wishes)
      if (task.from === from && task.to === to) editor.end(from, { task, cause: 'withdrawn' });
    return;
  }
  for (const task of editor.find({ to, wish })) {
    if (task.status === 'planned') continue;
    const isOwn = task.from === from;
    // Only insisting puts a promise back in doubt, whoever it was made to.
    if (isOwn ? task.firm || !firm : task.status === 'promised' && !firm) return;
    if (isOwn) editor.remove(task);
    else editor.end(from, { task, cause: 'replaced' });
  }
  forgetAnswer(editor, to, wish);
  editor.forget(({ remark: old }) => old.kind === 'ask' && old.to === to && dequal(old.wish, wish));
  editor.add(from, { from, to, wish, status: 'asked', firm, since: editor.view.turn });
  editor.note(from, remark);
}

function hearAnswer<T extends GameTypes>(
  editor: TalkEditor<T>,
  seat: Seat,
  remark: RemarkOf<'answer', T>,
): void {
  const { to: asker, wish, verdict } = remark;
  const task = editor.find({ to: seat, wish }).find(({ status }) => status !== 'planned');
  // The request may have been withdrawn while the answer was on its way.
  if (task?.from !== asker) return;
  forgetAnswer(editor, seat, wish);
  editor.note(seat, remark);
  editor.remove(task);
  if (isPromise(verdict)) editor.add(seat, { ...task, status: 'promised' });
}

function hearDelay<T extends GameTypes>(
  editor: TalkEditor<T>,
  seat: Seat,
  remark: RemarkOf<'delay', T>,
): void {
  const { wish } = remark;
  if (!editor.find({ to: seat, wish }).some(({ status }) => status === 'promised')) return;
  // The answer may have said that it would be done by now.
  forgetAnswer(editor, seat, wish);
  editor.note(seat, remark);
}

function hearPlan<T extends GameTypes>(
  editor: TalkEditor<T>,
  from: Seat,
  remark: RemarkOf<'plan', T>,
): void {
  const since = editor.view.turn;
  const add = remark.add.filter((assignment) =>
    // A promise says more than a plan, and a seat's own intention more than a proposal.
    editor.find(assignment).every((task) => task.status === 'planned' && task.from !== task.to),
  );
  if (add.length > 0) editor.note(from, { ...remark, add });
  for (const { to, wish } of add)
    editor.add(from, { from, to, wish, status: 'planned', firm: false, since });
  if (remark.isReview) editor.reviewedIn = since;
  else if (add.length > 0) editor.reviewedIn = 0;
}

function hearIntend<T extends GameTypes>(
  editor: TalkEditor<T>,
  from: Seat,
  remark: RemarkOf<'intend', T>,
): void {
  editor.forget(
    ({ seat, remark: old }) =>
      (old.kind === 'inquire' && old.to === from) || (old.kind === 'intend' && seat === from),
  );
  // What a seat says that it will do is part of the plan, so it must say if that changes.
  for (const wish of remark.wishes) {
    if (editor.find({ to: from, wish }).length > 0) continue;
    const since = editor.view.turn;
    editor.add(from, { from, to: from, wish, status: 'planned', firm: false, since });
  }
  editor.note(from, remark);
}

function take<T extends GameTypes>(editor: TalkEditor<T>, seat: Seat, remark: Remark<T>): void {
  switch (remark.kind) {
    case 'ask':
      return hearAsk(editor, seat, remark);
    case 'answer':
      return hearAnswer(editor, seat, remark);
    case 'plan':
      return hearPlan(editor, seat, remark);
    case 'intend':
      return hearIntend(editor, seat, remark);
    case 'drop': {
      const { kind, to, wish, ...why } = remark;
      for (const task of editor.find({ to, wish })) editor.end(seat, { task, ...why });
      return;
    }
    case 'delay':
      return hearDelay(editor, seat, remark);
    case 'explain':
      return editor.note(seat, remark);
    default: {
      // A seat's latest remark of these kinds, to each listener, stands for its earlier ones.
      const listenerOf = (said: object) => ('to' in said ? said.to : null);
      editor.forget(
        (old) =>
          old.seat === seat &&
          old.remark.kind === remark.kind &&
          listenerOf(old.remark) === listenerOf(remark),
      );
      editor.note(seat, remark);
    }
  }
}

/** The talk after `seat` has made a remark. `view` is a spectator's. */
export function hear<T extends GameTypes>(
  rules: TaskRules<T>,
  view: T['view'],
  talk: Talk<T>,
  seat: Seat,
  remark: Remark<T>,
): Talk<T> {
  const editor = new TalkEditor(rules, view, talk);
  take(editor, seat, remark);
  // A request that makes no sense is left for its answer, which says so.
  endLapsed(editor, editor.tasks.filter(isStanding), []);
  return editor.talk;
}
