import { COLORS, type TheCure } from '../../../src/games/the-cure/rules';
import { Shortlist } from '../../search';
import type { RatedPlan } from '../../team/ranker';
import { answerWish, type OpenWish, type Weighed } from '../../team/wishes';
import type { Thinking } from '../../types';
import {
  At,
  currentRegion,
  currentRole,
  diceInRegion,
  heldAt,
  Pending,
  regionAt,
  type Position,
} from '../model/position';
import { distance, GIVES_FREELY } from '../model/tables';
import type { CureRanker } from '../policy/rankers';

/** How many steps a plan falls short of a wish. */
type Shortfall = (after: Position) => number;

/** In logits: enough that the planner gives up almost anything for a step toward the wish. */
const SHORTFALL_COST = 2;
const PLANS_TO_LOOK_AT = 12;
const PLANS_TO_SEARCH = 4;

/** Null if no plan could ever grant the wish. */
function shortfallOf(now: Position, { from, to, wish }: OpenWish<TheCure>): Shortfall | null {
  if ('region' in wish) {
    const region = wish.region - 1;
    const sails: Shortfall = (position) => distance(currentRegion(position), region);
    const dice = (position: Position) => diceInRegion(position, region);
    if (wish.type === 'meet') return sails;
    return dice(now) === 0
      ? null
      : (position) => (dice(position) < dice(now) ? 0 : 1 + sails(position));
  }
  if (!('color' in wish)) return null;
  const held = (position: Position, seat: number) =>
    position[heldAt(seat, COLORS.indexOf(wish.color))];
  if (held(now, to) === 0) return null;
  if (wish.type === 'keep') return (position) => Number(held(position, to) === 0);
  return (position) => {
    if (held(position, from) > held(now, from)) return 0;
    if (held(position, to) === 0) return Infinity;
    if (GIVES_FREELY[currentRole(position)]) return 1;
    return 1 + distance(currentRegion(position), position[regionAt(from)]);
  };
}

/** The plans that come nearest to a wish, best first. */
function plansFor(
  { model, evaluate }: CureRanker,
  now: Position,
  shortfall: Shortfall,
): Position[] {
  const plans = new Shortlist(model, PLANS_TO_LOOK_AT);
  model.plan(now, (after) => evaluate(after) - SHORTFALL_COST * shortfall(after), plans);
  const found = plans.kept;
  const least = Math.min(...found.map(shortfall));
  return found.filter((after) => shortfall(after) === least).slice(0, PLANS_TO_SEARCH);
}

/** Searches the plans that serve a wish beside the bot's own. */
export function weighWish(
  ranker: CureRanker,
  now: Position,
  thinking: Thinking,
  open: OpenWish<TheCure>,
): Weighed<TheCure, RatedPlan<Position>> {
  const { wish } = open;
  const isOver = wish.type === 'keep' && now[At.Cured + COLORS.indexOf(wish.color)] === 1;
  const shortfall = isOver ? () => 0 : shortfallOf(now, open);
  const extra = shortfall ? plansFor(ranker, now, shortfall) : [];
  const lasts = (after: Position) =>
    wish.type === 'keep' ? !isOver : wish.type === 'meet' && after[At.Pending] === Pending.Reroll;
  return answerWish(
    open,
    ranker.planTurn(now, thinking, extra),
    shortfall && {
      serves: ({ after }) => shortfall(after) <= shortfall(extra[0]),
      settles: ({ after }) => shortfall(after) === 0 && !lasts(after),
    },
  );
}
