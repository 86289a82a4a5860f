// What the bots propose for the turn of the person who is up.
import { dequal } from 'dequal/lite';
import type { Task } from '../../../src/games/core';
import type { Assignment, Wish } from '../../../src/games/core/talk';
import type { TheCure } from '../../../src/games/the-cure/rules';
import type { Adviser } from '../../team/adviser';
import type { Outlook, Step } from '../../team/game';
import { allOf, partsOf } from '../../team/goals';
import { At, Pending, type Position } from '../model/position';
import { quickEvaluator } from '../policy/rankers';
import { assignmentsIn } from './assignments';
import { deedsOf, type CureDeed } from './deeds';

type Proposal = Assignment<TheCure>;

const MOST_DEEDS = 3;
const ROUNDS_OF_WARNINGS = 2;
const NO_REROLLS = { type: 'luck', level: 'noRerolls' } as const;

function warningOf(deed: CureDeed): Wish<TheCure> | null {
  if (deed.type === 'bought') return { type: 'save', event: deed.event };
  if (deed.type === 'risked') return { type: 'luck', level: 'noEpidemic' };
  return deed.type === 'rerolling' ? NO_REROLLS : null;
}

const warningsOf = ({ seat, decision, after }: Step<Position>): Proposal[] =>
  deedsOf(decision, after).flatMap((deed) => {
    const wish = warningOf(deed);
    return wish ? [{ to: seat, wish }] : [];
  });

/** The purchases and rerolls that look good at a glance, to a player who does `deeds`. */
function temptations(
  adviser: Adviser<TheCure, Position>,
  { seat, decision }: Step<Position>,
  deeds: Proposal[],
): Proposal[] {
  const tasks = deeds.map((deed): Task<TheCure> => ({
    ...deed,
    from: seat,
    status: 'planned',
    firm: false,
    since: 0,
  }));
  const goal = allOf(partsOf(adviser.game, tasks, seat, decision).map((part) => part.goal));
  const [after] = adviser.plansToward(decision, goal, 1, quickEvaluator(adviser.model));
  return warningsOf({ seat, decision, after });
}

/**
 * What the search does up to its next throw, and the tempting things that it leaves alone. What
 * hangs on a reroll waits for the look at the plan that follows it.
 */
export function keyDeeds(
  adviser: Adviser<TheCure, Position>,
  { now, futures }: Outlook<TheCure, Position>,
): Proposal[] {
  if (!now) return [];
  const isThisTurn = ({ decision }: Step<Position>) => decision[At.Turn] === now.decision[At.Turn];
  const turns = futures.map((steps) => [now, ...steps.filter(isThisTurn)]);
  const all = assignmentsIn(now);
  // Of too many, the clearing of the Center is the least missed.
  const deeds = all.filter(({ wish }) => wish.type !== 'clear' || all.length <= MOST_DEEDS);
  if (now.after[At.Pending] === Pending.Reroll)
    deeds.push({ to: now.seat, wish: { type: 'reroll' } });

  const taken = turns.flat().flatMap(warningsOf);
  const isShunned = ({ wish }: Proposal) =>
    !taken.some(
      (other) =>
        dequal(other.wish, wish) || (dequal(wish, NO_REROLLS) && other.wish.type === 'luck'),
    );
  // With one temptation out of the way, the next may come up.
  for (let round = 0; round < ROUNDS_OF_WARNINGS; round++) {
    const isNew = (warning: Proposal) => !deeds.some((deed) => dequal(deed, warning));
    deeds.push(...temptations(adviser, now, deeds).filter(isShunned).filter(isNew));
  }
  return deeds;
}
