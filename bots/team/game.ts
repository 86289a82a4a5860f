// What a game gives its bots, so that they can plan with a team.
import type { GameTypes, PlayView, Rules, Seat, Task } from '../../src/games/core';
import type { Assignment, Reason, Verdict } from '../../src/games/core/talk';
import type { Evaluator, Model, PlanSink, Random } from '../search';
import type { Hint, Thinking } from '../types';

/** The shortfall of a plan that breaks a task, or puts it out of reach for good. */
export const NEVER = 20;

/** One seat's part in a task, as a measure of plans. */
export interface Goal<State> {
  /** About how many actions the part still takes: 0 if the seat can do no more for it, or `NEVER`. */
  shortfall(after: State): number;
  /** Whether the whole task is then over. */
  isDone(after: State): boolean;
  /** The model's numbers of the places and cards that the planner must not overlook. */
  subjects?: readonly number[];
}

/** One decision of a simulated game, and the plan that was taken. */
export interface Step<State> {
  seat: Seat;
  decision: State;
  after: State;
}

/** What the bots see ahead when they look at the team plan. */
export interface Outlook<T extends GameTypes, State> {
  view: PlayView<T>;
  /** The promises and the parts of the plan that stand. */
  tasks: Task<T>[];
  /** The search's choice for the person on turn. It is `null` on a bot's turn. */
  now: Step<State> | null;
  /** Some ways in which the next two rounds may go, with everyone keeping to `tasks`. */
  futures: Step<State>[][];
}

/** What it would take to grant a request. */
export interface Estimate {
  /** A share of games won. */
  cost: number;
  /** How many of its turns, not counting one under way, the bot's part takes. `null`: it sees no way. */
  turns: number | null;
  /** It would mostly come about unasked. */
  isLikely?: boolean;
}

export interface TeamGame<T extends GameTypes, State> {
  rules: Rules<T>;
  createModel(): Model<State>;
  /** The position that a view shows, at any step. */
  positionOf(view: T['view']): State;
  /** Plays such a position on in place, by chance and habit, until a seat has actions to plan. */
  playToDecision(position: State, random: Random, evaluate: Evaluator<State>): void;
  moverOf(decision: State): Seat;

  /** In step `actions`: the current seat's decision, with the means that `lenders`, or all, could lend. */
  decisionOf(view: PlayView<T>, lenders?: Seat[]): State;
  /** In step `actions`: the plan that does nothing more, or nothing but a sketch's `last` move. */
  endOfTurn(view: T['view'], last?: T['move'] | null): State;
  /** A plan for `decisionOf(view)`, as a hint gives it. */
  hintOf(view: PlayView<T>, after: State): Omit<Hint<T>, 'chance'>;

  /**
   * `seat`'s part in anybody's task, measured from `start`: its own work, turning up for a partner,
   * or leaving alone what another counts on. It is `null` if nothing is, or is left, for it to mind.
   */
  goalOf(task: Task<T>, seat: Seat, start: State): Goal<State> | null;
  /** As `Model.plan`, for a planner that must be told the goal. `evaluate` already favors it. */
  planToward?(
    decision: State,
    goal: Goal<State>,
    evaluate: Evaluator<State>,
    plans: PlanSink<State>,
  ): void;
  /** For a request that simulated turns cannot weigh, such as an event to be played at once. */
  estimate?(view: PlayView<T>, task: Task<T>, thinking: Thinking): Estimate | Verdict | null;
  /** Whether no bad luck can keep a bot from its part. By default, none can. */
  isSure?(view: PlayView<T>, task: Task<T>): boolean;

  /** What a plan does that is worth a word, in order, as tasks. */
  assignmentsIn(step: Step<State>): Assignment<T>[];
  /** Whether such a task counts on something that the table cannot see, such as an untold card. */
  isGuess?(view: PlayView<T>, assignment: Assignment<T>): boolean;
  /** What should be in the team plan, the weightiest first. What stands already may be among it. */
  propose(outlook: Outlook<T, State>): Assignment<T>[];
  /** Why one of the bots' own proposals should now make way, if something is clearly better. */
  whyOutdated(outlook: Outlook<T, State>, task: Task<T>): Reason<T> | null;
}
