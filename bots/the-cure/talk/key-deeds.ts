// What the bots propose for the turn of the person who is up.
import { dequal } from 'dequal/lite';
import type { Task } from '../../../src/games/core';
import type { Assignment, Wish } from '../../../src/games/core/talk';
import type { TheCure } from '../../../src/games/the-cure/rules';
import type { Adviser } from '../../team/adviser';
import { likelyIn } from '../../team/futures';
import type { Outlook, Step } from '../../team/game';
import { allOf, partsOf } from '../../team/goals';
import { At, type Position } from '../model/position';
import { quickEvaluator } from '../policy/rankers';
import { assignmentsIn } from './assignments';
import { deedsOf, type CureDeed } from './deeds';

type Proposal = Assignment<TheCure>;

/** A deed that hangs on a lucky reroll is left out: whoever forces it pays more than it is worth. */
const NEARLY_SURE = 0.85;
const MOST_DEEDS = 3;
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

/** What the search's turn does, and the tempting things that it leaves alone. */
export function keyDeeds(
  adviser: Adviser<TheCure, Position>,
  { now, futures }: Outlook<TheCure, Position>,
): Proposal[] {
  if (!now) return [];
  const isThisTurn = ({ decision }: Step<Position>) => decision[At.Turn] === now.decision[At.Turn];
  const turns = futures.map((steps) => [now, ...steps.filter(isThisTurn)]);
  const likely = likelyIn<TheCure, Position>(turns, assignmentsIn, NEARLY_SURE);
  // Of too many, the clearing of the Center is the least missed.
  const deeds = likely.filter(({ wish }) => wish.type !== 'clear' || likely.length <= MOST_DEEDS);

  const taken = turns.flat().flatMap(warningsOf);
  const isShunned = ({ wish }: Proposal) =>
    !taken.some(
      (other) =>
        dequal(other.wish, wish) || (dequal(wish, NO_REROLLS) && other.wish.type === 'luck'),
    );
  return [...deeds, ...temptations(adviser, now, deeds).filter(isShunned)];
}
