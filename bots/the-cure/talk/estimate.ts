// The cost of the requests that simulated turns cannot weigh.
import type { PlayView, Task } from '../../../src/games/core';
import { COLORS, EVENT, givesFreely, sum, type TheCure } from '../../../src/games/the-cure/rules';
import type { Adviser } from '../../team/adviser';
import { futureSeeds, playAhead } from '../../team/futures';
import type { Estimate } from '../../team/game';
import type { Thinking } from '../../types';
import { At, heldAt, shift, type Position } from '../model/position';
import { moveAtOnce } from './at-once';
import { bestPlan } from './team-moves';
import { chanceAfter, settled } from './trials';

type CureTask = Task<TheCure>;
type CureAdviser = Adviser<TheCure, Position>;

/** The model makes gifts out of turn by habit. This takes the first one back. */
function costOfKeeping(
  adviser: CureAdviser,
  start: Position,
  task: CureTask,
  color: number,
  seed: number,
): number {
  const held = heldAt(task.to, color);
  const turns = 2 * start[At.Seats];
  const { steps, regret } = playAhead(adviser, { start, tasks: [task], turns }, seed);
  const at = steps.findIndex(({ decision }) => decision[held] === 0);
  if (at < 0 || steps[at].decision[At.Cured + color]) return regret;
  const { decision, after } = steps[at];
  const kept = decision.slice();
  shift(kept, heldAt(kept[At.Current], color), held, (steps[at - 1]?.after ?? start)[held]);
  return regret + adviser.chanceOf(after) - adviser.chanceOf(bestPlan(adviser, kept).after);
}

function costOf(
  adviser: CureAdviser,
  view: PlayView<TheCure>,
  task: CureTask,
  thinking: Thinking,
): number | null {
  const { to, wish } = task;
  const chance = (at = view) => chanceAfter(adviser, at, [], thinking);
  const moment = moveAtOnce(view, task) ? view : { ...view, ...settled(view, adviser.evaluate) };
  const move = moveAtOnce(moment, task);
  if (move) return chance(moment) - chanceAfter(adviser, moment, [move], thinking, to);

  if ('event' in wish && EVENT[wish.event].answers) {
    // Bots buy such an event by habit, when the roll that it answers comes.
    const events = view.events.filter((event) => event !== wish.event);
    return wish.type === 'buy' ? 0 : chance() - chance({ ...view, events });
  }
  if ((wish.type !== 'keep' && wish.type !== 'collect') || !givesFreely(view.players[to]))
    return null;
  const [start, color] = [adviser.game.positionOf(view), COLORS.indexOf(wish.color)];
  const seeds = futureSeeds(thinking);
  return sum(seeds.map((seed) => costOfKeeping(adviser, start, task, color, seed))) / seeds.length;
}

export function estimate(
  adviser: CureAdviser,
  view: PlayView<TheCure>,
  task: CureTask,
  thinking: Thinking,
): Estimate | null {
  const cost = costOf(adviser, view, task, thinking);
  return cost === null ? null : { cost: Math.max(0, cost), turns: 0 };
}
