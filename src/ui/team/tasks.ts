// What a task means to the people at the table, and what they can say about it.
import type { GameTypes, Remark, Said, Seat, Task, Translator, Words } from '../../games/core';
import { isSameAssignment, type Assignment } from '../../games/core/talk';
import { sayAssignment } from '../../games/core/talk/words';
import type { TeamDefinition } from './definition';

export type WishTypes = Pick<TeamDefinition, 'withAsker' | 'forbidding' | 'transferable'>;

export interface Table {
  viewer: Seat | null;
  isBot(seat: Seat): boolean;
  types: WishTypes;
}

export const TASK_STATES = ['planned', 'promised', 'insisted', 'asked', 'proposed'] as const;
export type TaskState = (typeof TASK_STATES)[number];

/** Bots hold to the plan whoever made it, so only a person has a proposal to take up. */
export function stateOf({ from, to, status, firm }: Task, { isBot }: Table): TaskState {
  if (status === 'planned') return from === to || isBot(to) ? 'planned' : 'proposed';
  return status === 'promised' && firm ? 'insisted' : status;
}

/** As "Beacon to treat Lima (promised)". */
export function sayTask(translator: Translator, words: Words, task: Task, table: Table): string {
  const { t } = translator;
  const state = t(`ui:team.state.${stateOf(task, table)}`);
  return t('ui:team.entry', { task: sayAssignment(translator, words, task), state });
}

/** The seat that a task is carried out with, if any. */
export function partnerIn({ from, wish }: Pick<Task, 'from' | 'wish'>, types: WishTypes) {
  if ('other' in wish) return wish.other as Seat;
  return types.withAsker.includes(wish.type) ? from : null;
}

/** Puts a wish in the plan if it is the speaker's own, and otherwise asks for it. */
export function assign(speaker: Seat, { to, wish }: Assignment, types: WishTypes): Remark {
  if (to === speaker) return { kind: 'plan', add: [{ to, wish }] };
  return { kind: 'ask', to, wish, ...(types.forbidding.includes(wish.type) && { firm: true }) };
}

const insistOn = ({ to, wish }: Assignment): Remark => ({ kind: 'ask', to, wish, firm: true });

export const withdraw = ({ to, wish }: Assignment): Remark => ({
  kind: 'drop',
  to,
  wish,
  cause: 'withdrawn',
});

export interface Reply {
  name: 'yes' | 'no' | 'takeUp' | 'request' | 'insist' | 'remove';
  remark: Remark;
}

/** What the viewer can say about a task, the likeliest first. */
export function repliesTo(task: Task, table: Table): Reply[] {
  const { viewer, types, isBot } = table;
  if (viewer === null) return [];
  const { from, to, wish, firm } = task;
  const state = stateOf(task, table);
  const remove: Reply = { name: 'remove', remark: withdraw(task) };
  const partner = partnerIn(task, types);

  if (to === viewer && state === 'asked') {
    const answer = { kind: 'answer', to: from, wish, cost: 0 } as const;
    return [
      { name: 'yes', remark: { ...answer, verdict: 'granted' } },
      { name: 'no', remark: { ...answer, verdict: 'declined' } },
    ];
  }
  // To speak for such a task would put the viewer in its partner's place.
  if (types.withAsker.includes(wish.type) && partner !== viewer) return [remove];
  const take = assign(viewer, task, types);
  if (to === viewer)
    return state === 'proposed' ? [{ name: 'takeUp', remark: take }, remove] : [remove];
  if (task.status === 'planned') return [{ name: 'request', remark: take }, remove];
  return isBot(to) && !firm ? [{ name: 'insist', remark: insistOn(task) }, remove] : [remove];
}

/** What a bot turned down or called off by choice, and would do if the viewer insisted. */
function overrulable({ seat, remark }: Said, viewer: Seat): Assignment | null {
  if (remark.kind === 'answer') {
    const isChoice = remark.verdict === 'tooCostly' || remark.verdict === 'bound';
    return isChoice && remark.to === viewer ? { to: seat, wish: remark.wish } : null;
  }
  if (remark.kind !== 'ended' || remark.cause !== 'better') return null;
  return remark.task.status === 'promised' && remark.task.from === viewer ? remark.task : null;
}

/** The remark that says "do it anyway" to `said`, if that would be of use. */
export function overrule<T extends GameTypes>(said: Said<T>, tasks: Task<T>[], table: Table) {
  const wanted = table.viewer === null ? null : overrulable(said, table.viewer);
  return wanted && !tasks.some((task) => isSameAssignment(task, wanted)) ? insistOn(wanted) : null;
}

/** The request that a remark made, while it awaits its answer. */
export const requestIn = ({ remark }: Said, tasks: Task[]): Task | undefined =>
  tasks.find(
    (task) =>
      task.status === 'asked' &&
      remark.kind === 'ask' &&
      isSameAssignment(task, { to: remark.to, wish: remark.wish! }),
  );
