// A bot's policy, made to play as a person would: it explains nothing, and weighs no promise.
import { isSay, say, type MatchMove, type Task } from '../../src/games/core';
import { noTalk } from '../../src/games/core/talk';
import type { Policy } from '../types';

const asPerson = (move: MatchMove): MatchMove | [] => {
  if (!isSay(move)) return move;
  const { remark } = move;
  if (remark.kind !== 'drop') return [];
  return say({ kind: 'drop', to: remark.to, wish: remark.wish, cause: 'withdrawn' });
};

const insisted = (task: Task): Task => ({ ...task, firm: true });

/** Does its part in every task that it can, without asking the search whether that is wise. */
export const following =
  (policy: Policy): Policy =>
  (view, seat, thinking) => {
    const { wishes, plan } = view.talk;
    const talk = { ...view.talk, wishes: wishes.map(insisted), plan: plan.map(insisted) };
    return policy({ ...view, talk }, seat, thinking).flatMap(asPerson);
  };

export const ignoring =
  (policy: Policy): Policy =>
  (view, seat, thinking) =>
    policy({ ...view, talk: noTalk() }, seat, thinking).flatMap(asPerson);
