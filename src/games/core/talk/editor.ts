import type { GameTypes, Seat } from '../types';
import { isPromise, MOST_ASSIGNMENTS, type Assignment } from './remarks';
import {
  conflict,
  isSameAssignment,
  isStanding,
  tasksOf,
  type Ending,
  type Said,
  type Talk,
  type Task,
  type TaskRules,
} from './state';

/** Past these, the oldest goes. A refusal would keep a stored game from being played again. */
export const MOST_REMARKS = 32;
export const MOST_TASKS = 2 * MOST_ASSIGNMENTS;
const ROUNDS_UNWANTED = 3;

/** Builds the next talk from the last, which it leaves as it was. */
export class TalkEditor<T extends GameTypes> {
  tasks: Task<T>[];
  reviewedIn: number;
  private remarks: Said<T>[];
  private unwanted: Talk<T>['unwanted'];
  private lastId: number;

  /** `view` is a spectator's. */
  constructor(
    readonly rules: TaskRules<T>,
    readonly view: T['view'],
    talk: Talk<T>,
  ) {
    this.tasks = tasksOf(talk);
    this.reviewedIn = talk.reviewedIn;
    this.remarks = talk.remarks;
    const oldest = view.turn - ROUNDS_UNWANTED * view.players.length;
    this.unwanted = talk.unwanted.filter(({ since }) => since > oldest);
    this.lastId = talk.lastId;
  }

  get talk(): Talk<T> {
    const { tasks, lastId, reviewedIn } = this;
    return {
      remarks: this.remarks.slice(-MOST_REMARKS),
      wishes: tasks.filter(({ status }) => status !== 'planned'),
      plan: tasks.filter(({ status }) => status === 'planned'),
      unwanted: this.unwanted.slice(-MOST_ASSIGNMENTS),
      lastId,
      reviewedIn,
    };
  }

  note(seat: Seat, remark: Said<T>['remark']): void {
    this.remarks = [...this.remarks, { id: ++this.lastId, seat, turn: this.view.turn, remark }];
  }

  forget(isStale: (said: Said<T>) => boolean): void {
    this.remarks = this.remarks.filter((said) => !isStale(said));
  }

  find(assignment: Assignment<T>): Task<T>[] {
    return this.tasks.filter((task) => isSameAssignment(task, assignment));
  }

  remove(task: Task<T>): void {
    this.tasks = this.tasks.filter((other) => other !== task);
  }

  /** A promise or a part of the plan ends whatever stood against it. A request does not, yet. */
  add(seat: Seat, task: Task<T>): void {
    for (const other of this.tasks) {
      const bothStand = isStanding(task) && isStanding(other);
      if (bothStand && isSameAssignment(task, other)) this.remove(other);
      else if (bothStand && conflict(this.rules, this.view, task, other))
        this.end(seat, { task: other, cause: 'replaced' });
    }
    if (this.tasks.length === MOST_TASKS)
      this.end(seat, { task: this.tasks[0], cause: 'replaced' });
    this.tasks = [...this.tasks, task];
  }

  /** Also takes back every remark that would now mislead. */
  end(seat: Seat, ending: Omit<Ending<T>, 'kind'>): void {
    const { task, cause } = ending;
    const isIt = (to: Seat, wish: Assignment<T>['wish']) => isSameAssignment({ to, wish }, task);
    this.remove(task);
    if (cause === 'withdrawn' || cause === 'declined')
      this.unwanted = [...this.unwanted, { to: task.to, wish: task.wish, since: this.view.turn }];
    this.remarks = this.remarks.flatMap((said) => {
      const { remark } = said;
      switch (remark.kind) {
        case 'ask':
          return remark.wish && isIt(remark.to, remark.wish) ? [] : said;
        case 'answer':
          // A promise that is kept at once would else be gone before anyone had read it.
          return isIt(said.seat, remark.wish) && (cause !== 'done' || !isPromise(remark.verdict))
            ? []
            : said;
        case 'delay':
          return isIt(said.seat, remark.wish) ? [] : said;
        case 'intend':
          return remark.wishes.some((wish) => isIt(said.seat, wish)) ? [] : said;
        case 'plan': {
          const add = remark.add.filter(({ to, wish }) => !isIt(to, wish));
          return add.length > 0 ? { ...said, remark: { ...remark, add } } : [];
        }
        default:
          return said;
      }
    });
    this.note(seat, { kind: 'ended', ...ending });
  }
}
