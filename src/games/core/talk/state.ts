// What `G` keeps of the talk: the tasks that stand, and what was said in the last round.
import { dequal } from 'dequal/lite';
import type { GameTypes, Seat } from '../types';
import type { Assignment, DropCause, Reason, Remark } from './remarks';

/** A request, a promise or a part of the team plan. `from` asked for it, or put it in the plan. */
export interface Task<T extends GameTypes = GameTypes> extends Assignment<T> {
  from: Seat;
  /** `asked` awaits an answer. A part of the plan is a proposal unless `from` is `to`. */
  status: 'asked' | 'promised' | 'planned';
  /** The asker insists. */
  firm: boolean;
  /** The turn in which it was made. */
  since: number;
}

/** What the position can do to a task. `declined`: somebody refused consent to it. */
export type Lapse = 'done' | 'needless' | 'impossible' | 'declined' | 'expired';

/** The notice of a task's end. Every task that leaves the talk gets one, or else an answer. */
export interface Ending<T extends GameTypes = GameTypes> {
  kind: 'ended';
  task: Task<T>;
  cause: Lapse | DropCause | 'replaced';
  cost?: number;
  reason?: Reason<T>;
}

export interface Said<T extends GameTypes = GameTypes> {
  /** Rises through a match. */
  id: number;
  /** The speaker. An ending that nobody spoke has the seat whose task it was. */
  seat: Seat;
  turn: number;
  remark: Exclude<Remark<T>, { kind: 'drop' }> | Ending<T>;
}

export interface Talk<T extends GameTypes = GameTypes> {
  /** Oldest first. */
  remarks: Said<T>[];
  /** Requests and promises, oldest first. */
  wishes: Task<T>[];
  /** The team plan, oldest first. */
  plan: Task<T>[];
  /** What people have lately turned down, and since which turn, so that bots do not bring it back. */
  unwanted: (Assignment<T> & { since: number })[];
  lastId: number;
  /** The turn in which the bots last looked at the plan. 0 if it needs another look. */
  reviewedIn: number;
}

/** What a game says of its wishes. Each `view` is a spectator's, so that no answer holds a secret. */
export interface TaskRules<T extends GameTypes = GameTypes> {
  /** How a task has ended, if it has. `facts` are those of the last move, if one was just made. */
  lapseOf(view: T['view'], task: Task<T>, facts: T['fact'][]): Lapse | null;
  /** Whether carrying out `a` would rule out `b`, or do it twice. It is asked both ways round. */
  rulesOut(view: T['view'], a: Task<T>, b: Task<T>): boolean;
  /** For how many rounds a task stands. One that binds until it is withdrawn has `Infinity`. */
  roundsOf(task: Task<T>): number;
  /** Whether the plan went only as far as a task that has just ended with these facts. */
  callsForReview?(task: Task<T>, facts: T['fact'][]): boolean;
  /** Whether a move's facts have overtaken a suggestion. It goes anyway once its listener moves. */
  isOutdated?(suggestion: T['topics']['suggestion'], facts: T['fact'][]): boolean;
}

export const noTalk = <T extends GameTypes>(): Talk<T> => ({
  remarks: [],
  wishes: [],
  plan: [],
  unwanted: [],
  lastId: 0,
  reviewedIn: 0,
});

export const tasksOf = <T extends GameTypes>({ wishes, plan }: Talk<T>): Task<T>[] => [
  ...wishes,
  ...plan,
];

/** Whether a task is a promise or a part of the plan. A request binds nobody until it is granted. */
export const isStanding = ({ status }: Task): boolean => status !== 'asked';

/** The last turn before a task's time runs out. */
export const lastTurnOf = <T extends GameTypes>(
  rules: TaskRules<T>,
  view: T['view'],
  task: Task<T>,
): number => task.since + rules.roundsOf(task) * view.players.length;

export const isSameAssignment = (a: Assignment, b: Assignment): boolean =>
  a.to === b.to && dequal(a.wish, b.wish);

export const conflict = <T extends GameTypes>(
  rules: TaskRules<T>,
  view: T['view'],
  a: Task<T>,
  b: Task<T>,
): boolean => !isSameAssignment(a, b) && (rules.rulesOut(view, a, b) || rules.rulesOut(view, b, a));
