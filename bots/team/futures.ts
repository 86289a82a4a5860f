// Plays the next rounds on the fast model, with every seat keeping to the team's tasks.
import type { GameTypes, Task } from '../../src/games/core';
import type { Assignment } from '../../src/games/core/talk';
import { mixSeeds, ONGOING, Random, Shortlist } from '../search';
import type { Thinking } from '../types';
import type { Adviser } from './adviser';
import { NEVER, type Step } from './game';
import { allOf, partsOf, type Part } from './goals';

const FUTURES = 8;
const FEWEST_FUTURES = 4;

/** A seed for each future that there is time for. */
export const futureSeeds = ({ seed, effort = 1 }: Thinking): number[] =>
  Array.from({ length: Math.max(FEWEST_FUTURES, Math.round(FUTURES * effort)) }, (_, index) =>
    mixSeeds(seed, index),
  );

export interface Future<T extends GameTypes, State> {
  steps: Step<State>[];
  /**
   * The chance of winning that the seats gave up for the tasks, summed over their decisions. It
   * varies far less than the chance at the end, and has the same mean.
   */
  regret: number;
  /** The model's turn in which each task's own seat had done its part. */
  partDoneIn: Map<Task<T>, number>;
  /** The game was won or lost. */
  hasEnded: boolean;
}

export interface Course<T extends GameTypes, State> {
  /** A position, or a plan if `isPlan`. It is left as it was. */
  start: State;
  isPlan?: boolean;
  tasks: Task<T>[];
  /** How many turns to play beyond that of `start`. */
  turns: number;
  /** Play stops early once this task is over. */
  until?: Task<T>;
}

/** `plan`, or the best plan that comes nearer to `parts`. */
function nearer<T extends GameTypes, State>(
  adviser: Adviser<T, State>,
  decision: State,
  plan: State,
  parts: Part<T, State>[],
): State {
  const goal = allOf(parts.map((part) => part.goal));
  if (goal.shortfall(plan) === 0) return plan;
  const [steered] = adviser.plansToward(decision, goal, 1);
  return goal.shortfall(steered) < goal.shortfall(plan) ? steered : plan;
}

/** The best plan that keeps to `parts`, and what that gives up. */
function choose<T extends GameTypes, State>(
  adviser: Adviser<T, State>,
  decision: State,
  parts: Part<T, State>[],
): { after: State; regret: number } {
  const best = new Shortlist(adviser.model, 1);
  adviser.model.plan(decision, adviser.evaluate, best);
  const [free] = best.states;
  let after = nearer(adviser, decision, free, parts);
  // As in a real turn, a promise comes before the plan.
  const promises = parts.filter(({ task }) => task.status !== 'planned');
  if (promises.length < parts.length) after = nearer(adviser, decision, after, promises);
  const regret = after === free ? 0 : adviser.chanceOf(free) - adviser.chanceOf(after);
  return { after, regret: Math.max(0, regret) };
}

export function playAhead<T extends GameTypes, State>(
  adviser: Adviser<T, State>,
  { start, isPlan, tasks, turns, until }: Course<T, State>,
  seed: number,
): Future<T, State> {
  const { game, model, evaluate } = adviser;
  const future: Omit<Future<T, State>, 'hasEnded'> = {
    steps: [],
    regret: 0,
    partDoneIn: new Map(),
  };
  const random = new Random(seed);
  const open = new Set(tasks);
  let position = adviser.copyOf(start);
  let parts: Part<T, State>[] = [];

  model.sample(position, random);
  if (isPlan) model.advance(position, random, evaluate);
  else game.playToDecision(position, random, evaluate);

  for (let lastTurn = -1; model.status(position) === ONGOING;) {
    const [turn, seat] = [model.turn(position), game.moverOf(position)];
    if (turn > model.turn(start) + turns || (until && !open.has(until))) break;
    if (turn !== lastTurn) {
      // Futures that differ only in their tasks then meet the same chance in each turn.
      random.reseed(mixSeeds(seed, turn));
      parts = partsOf(game, [...open], seat, position);
      lastTurn = turn;
    }
    const { after, regret } = choose(adviser, position, parts);
    future.steps.push({ seat, decision: position, after });
    future.regret += regret;
    for (const task of [...open]) {
      const goal = parts.find((part) => part.task === task)?.goal;
      const shortfall = goal?.shortfall(after) ?? 0;
      // A partner may finish the task before its own seat has a turn.
      const isPartDone = task.to === seat ? shortfall === 0 : goal?.isDone(after);
      if (isPartDone && !future.partDoneIn.has(task)) future.partDoneIn.set(task, turn);
      if (goal ? shortfall >= NEVER || goal.isDone(after) : task.to === seat) open.delete(task);
    }
    parts = parts.filter(({ task }) => open.has(task));
    position = adviser.copyOf(after);
    model.advance(position, random, evaluate);
  }
  return { ...future, hasEnded: model.status(position) !== ONGOING };
}

/** The steps of each future that there is time for. */
export const futuresOf = <T extends GameTypes, State>(
  adviser: Adviser<T, State>,
  course: Course<T, State>,
  thinking: Thinking,
): Step<State>[][] => futureSeeds(thinking).map((seed) => playAhead(adviser, course, seed).steps);

/** What happens in at least `share` of the futures, the earliest first. */
export function likelyIn<T extends GameTypes, State>(
  futures: Step<State>[][],
  assignmentsIn: (step: Step<State>) => Assignment<T>[],
  share: number,
): Assignment<T>[] {
  const tallies = new Map<string, { assignment: Assignment<T>; count: number; places: number }>();
  for (const steps of futures) {
    const all = steps.flatMap(assignmentsIn);
    const keys = all.map((assignment) => JSON.stringify(assignment));
    for (const key of new Set(keys)) {
      const place = keys.indexOf(key);
      const { count = 0, places = 0 } = tallies.get(key) ?? {};
      tallies.set(key, { assignment: all[place], count: count + 1, places: places + place });
    }
  }
  return [...tallies.values()]
    .filter(({ count }) => count >= share * futures.length)
    .sort((a, b) => a.places / a.count - b.places / b.count)
    .map(({ assignment }) => assignment);
}
