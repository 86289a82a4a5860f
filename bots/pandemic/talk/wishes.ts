import type { Seat } from '../../../src/games/core';
import { COLORS, type Move, type Pandemic } from '../../../src/games/pandemic/rules';
import { Shortlist } from '../../search';
import { answerWish, type OpenWish, type Weighed } from '../../team/wishes';
import { numberOf } from '../model/cards';
import { cityOf, Job, jobOf, stepsOf } from '../model/errand';
import { decisionOf } from '../model/from-view';
import { At, type Position } from '../model/layout';
import { distance } from '../model/map';
import { countOf, holds, isCured } from '../model/position';
import { givesAnyCard } from '../model/roles';
import { Planner, type BeamWidths, type Goal } from '../planner/planner';
import { planTurn, type Choice, type Question } from '../policy/decide';
import type { Ranker } from '../policy/ranker';

const WIDTHS: BeamWidths = { beam: 8, finalists: 24, endings: 8 };
const PLANS_FOR_A_WISH = 4;
/** The shortfall of a plan that puts a wish out of reach for good. */
const NEVER = 20;

const planner = new Planner();

function handOver(seat: Seat, asker: Seat, card: number): Goal {
  return {
    subjects: [card],
    actionsShort(position) {
      if (!holds(position, seat, card)) return holds(position, asker, card) ? 0 : NEVER;
      const there = position[At.Pawn + asker];
      const meeting = givesAnyCard(position, seat) ? there : card;
      return (
        1 + distance(position, position[At.Pawn + seat], meeting) + (there === meeting ? 0 : 1)
      );
    },
  };
}

/** What a wish asks of a plan, or null if no plan could fulfill it. */
function goalOf(decision: Position, { from, to: seat, wish }: OpenWish<Pandemic>): Goal | null {
  if (wish.type === 'give') {
    const card = numberOf(wish.card);
    return holds(decision, seat, card) ? handOver(seat, from, card) : null;
  }
  if (wish.type === 'keep') {
    const color = COLORS.indexOf(wish.color);
    const spent = (position: Position) =>
      isCured(position, color)
        ? 0
        : countOf(decision, seat, color) - countOf(position, seat, color);
    return { subjects: [], actionsShort: (position) => (spent(position) > 0 ? NEVER : 0) };
  }
  if (wish.type !== 'meet' && wish.type !== 'treat') return null;
  const city = numberOf(wish.city);
  const way = (position: Position) => distance(position, position[At.Pawn + seat], city);
  if (wish.type === 'meet') return { subjects: [city], actionsShort: way };
  const treated = (position: Position) => position[At.Cubes + city] < decision[At.Cubes + city];
  if (decision[At.Cubes + city] === 0) return null;
  return {
    subjects: [city],
    actionsShort: (position) => (treated(position) ? 0 : 1 + way(position)),
  };
}

/** The plans that come nearest to a goal, best first. */
function plansFor({ model, evaluate }: Ranker, decision: Position, goal: Goal): Position[] {
  const plans = new Shortlist(model, WIDTHS.finalists);
  planner.plan(decision, WIDTHS, evaluate, plans, goal);
  const found = plans.kept;
  const least = Math.min(...found.map(goal.actionsShort));
  return found.filter((plan) => goal.actionsShort(plan) === least).slice(0, PLANS_FOR_A_WISH);
}

/** Whether these moves settle a wish that their plan fulfills. A plan that is cut short may not. */
function settles({ wish }: OpenWish<Pandemic>, { after, moves }: Choice): boolean {
  if (wish.type === 'keep') return isCured(after, COLORS.indexOf(wish.color));
  const has = (name: Move['name']) => moves.some((move) => move.name === name);
  if (wish.type === 'give')
    return moves.some((move) => move.name === 'give' && move.card === wish.card);
  if (has('endActions') || wish.type === 'meet') return has('endActions');
  if (wish.type !== 'treat') return false;
  const firstTreated = stepsOf(after).find((errand) => jobOf(errand) === Job.Treat);
  return has('treat') && cityOf(firstTreated!) === numberOf(wish.city);
}

/** Searches the plans that serve a wish beside the bot's own, and takes one if it costs little. */
export function weighWish(
  ranker: Ranker,
  question: Question,
  open: OpenWish<Pandemic>,
): Weighed<Pandemic, Choice> {
  const decision = decisionOf(question.view, question.seat);
  const goal = goalOf(decision, open);
  const extra = goal ? plansFor(ranker, decision, goal) : [];
  return answerWish(
    open,
    planTurn(ranker, question, extra),
    goal && {
      serves: ({ after }) => goal.actionsShort(after) <= goal.actionsShort(extra[0]),
      settles: (choice) => goal.actionsShort(choice.after) === 0 && settles(open, choice),
    },
  );
}
