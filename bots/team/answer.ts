// A bot's answer to a request, on anyone's turn.
import type { GameTypes, PlayView, Task } from '../../src/games/core';
import { conflict, type RemarkOf, type Verdict } from '../../src/games/core/talk';
import { asShare, mean } from '../search';
import type { Thinking } from '../types';
import type { Adviser } from './adviser';
import { futureSeeds, playAhead } from './futures';
import type { Estimate, TeamGame } from './game';
import { isBinding, PROMISE_COST, SMALL_COST, standingTasks } from './standing';

/** How far a bot looks for the cost of a task that binds until it is withdrawn. */
const ROUNDS_OF_A_LASTING_TASK = 2;

const isSure = <T extends GameTypes, State>(
  game: TeamGame<T, State>,
  view: PlayView<T>,
  task: Task<T>,
) => game.isSure?.(view, task) ?? true;

/** Plays the same futures with and without the task, beside all else that binds the team. */
function simulate<T extends GameTypes, State>(
  adviser: Adviser<T, State>,
  view: PlayView<T>,
  task: Task<T>,
  others: Task<T>[],
  thinking: Thinking,
): Estimate {
  const { game, model } = adviser;
  const start = game.positionOf(view);
  const seats = view.players.length;
  const rounds = game.rules.tasks.roundsOf(task);
  const isLasting = rounds === Infinity;
  const tasks = task.firm ? [task, ...others] : [...others, task];
  const course = { start, tasks, until: task };

  const outcomes = futureSeeds(thinking).map((seed) => {
    const turns = seats * (isLasting ? ROUNDS_OF_A_LASTING_TASK : rounds);
    const { steps, regret, partDoneIn, hasEnded } = playAhead(adviser, { ...course, turns }, seed);
    const played = model.turn(steps.at(-1)?.decision ?? start) - model.turn(start);
    const isBound = others.length > 0 && regret > 0;
    const without = isBound && playAhead(adviser, { start, tasks: others, turns: played }, seed);
    // A game that ends first does not show that the task cannot be done.
    const unfinished = hasEnded ? played + 1 : Infinity;
    const ahead = partDoneIn.has(task) ? partDoneIn.get(task)! - model.turn(start) : unfinished;
    return { cost: regret - (without ? without.regret : 0), turns: Math.ceil(ahead / seats) };
  });
  const cost = asShare(mean(outcomes.map((outcome) => outcome.cost)));
  const turns = outcomes.map((outcome) => outcome.turns).sort((a, b) => a - b);
  if (isLasting) return { cost, turns: 0 };
  const usual = turns[turns.length >> 1];
  if (usual === Infinity) return { cost, turns: null };
  // What hangs on luck is timed by the unlucky futures.
  const expected = isSure(game, view, task) ? usual : Math.min(rounds, turns.at(-2)!);
  const free = outcomes.filter((outcome) => outcome.cost <= 0 && outcome.turns < Infinity);
  return { cost, turns: expected, isLikely: 2 * free.length >= outcomes.length };
}

function weigh<T extends GameTypes, State>(
  adviser: Adviser<T, State>,
  view: PlayView<T>,
  task: Task<T>,
  thinking: Thinking,
): Estimate | Verdict {
  const { game } = adviser;
  const { people = [] } = thinking;
  const lapse = game.rules.tasks.lapseOf(view, task, []);
  if (lapse) return lapse === 'impossible' ? lapse : 'needless';

  const binding = standingTasks(view.talk, people).filter((other) => isBinding(other, people));
  const rivals = binding.filter((other) => conflict(game.rules.tasks, view, task, other));
  // A person may change their own mind, but must insist to overrule another.
  if (!task.firm && rivals.some(({ from }) => from !== task.from)) return 'bound';
  const others = binding.filter((other) => !rivals.includes(other));
  return game.estimate?.(view, task, thinking) ?? simulate(adviser, view, task, others, thinking);
}

/** Promises what costs little or is insisted on, and otherwise says why not. */
export function answerTo<T extends GameTypes, State>(
  adviser: Adviser<T, State>,
  view: PlayView<T>,
  task: Task<T>,
  thinking: Thinking,
): RemarkOf<'answer', T> {
  const answer = { kind: 'answer', to: task.from, wish: task.wish } as const;
  // One who asks again in the same turn, or insists, hears the same cost.
  const weighed = weigh(adviser, view, task, { ...thinking, seed: view.turn });
  if (typeof weighed === 'string') return { ...answer, verdict: weighed, cost: 0 };
  const { cost, turns, isLikely } = weighed;
  if (turns === null) return { ...answer, verdict: 'impossible', cost: 0 };
  // To refuse what it will most likely do anyway would only puzzle the asker.
  const most = isLikely ? PROMISE_COST : SMALL_COST;
  if (cost > most && !task.firm) return { ...answer, verdict: 'tooCostly', cost };
  const isSoon = turns <= 1 && isSure(adviser.game, view, task);
  return { ...answer, verdict: isSoon ? 'granted' : 'underway', cost, turns };
}
