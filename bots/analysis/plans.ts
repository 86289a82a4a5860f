// The best plans in a position: see docs/analysis.md.
import { moveWith, type GameDescriptor, type PlayView, type Seat } from '../../src/games/core';
import { noTalk } from '../../src/games/core/talk';
import type { GameAi, Thinking } from '../types';
import { follow } from './follow';
import type { Candidate, Plan, Round } from './types';

const MOST_PLANS = 3;
/** The first answers at once, and each takes about four times as long as the one before. */
const ROUND_BUDGETS = [8, 32, 128, 512, 2048];
/** Fixed, so that a link shows everyone the same plans. */
const ROUND_SEED = 1;

export interface Inquiry {
  game: GameDescriptor;
  ai: GameAi;
  /** All that `seat` may see, and nothing more. */
  view: PlayView;
  /** One that the game waits for. */
  seat: Seat;
}

/** The bots' model assumes consent, so an answer is worth the best plan that follows it. */
function answersToRequest(inquiry: Inquiry, thinking: Thinking): Candidate[] {
  const { game, view, seat } = inquiry;
  const answers = [moveWith(game.rules, 'accepts'), moveWith(game.rules, 'declines')];
  return answers.flatMap((move) => {
    if (!move || game.rules.whyIllegal(view, seat, move)) return [];
    const next = { ...view, ...follow(game, view, seat, [move]).views[1] };
    const [mover = next.current] = game.rules.waitingFor(next);
    const [best] = bestPlans({ ...inquiry, view: next, seat: mover }, thinking);
    return { moves: [move], chance: best?.chance ?? Number(next.result?.won), reasons: () => [] };
  });
}

/** Best first, and none once the game is over. What was said at the table plays no part. */
export function bestPlans(inquiry: Inquiry, thinking: Thinking): Plan[] {
  const { game, ai, view, seat } = inquiry;
  if (view.result) return [];
  const answers = answersToRequest(inquiry, thinking);
  const candidates =
    answers.length > 0 ? answers : ai.plans({ ...view, talk: noTalk() }, seat, thinking);

  const plans = new Map<string, Plan>();
  for (const candidate of candidates.toSorted((a, b) => b.chance - a.chance)) {
    const { moves } = follow(game, view, seat, candidate.moves);
    const key = JSON.stringify(moves);
    if (moves.length === 0 || plans.has(key)) continue;
    const reasons = candidate.reasons(plans.size === 0);
    plans.set(key, { moves, chance: candidate.chance, reasons });
    if (plans.size === MOST_PLANS) break;
  }
  return [...plans.values()];
}

/** Searches a position with open hands again and again, each time for longer. */
export function* deepen(game: GameDescriptor, ai: GameAi, view: PlayView): Generator<Round> {
  const [seat = view.current] = game.rules.waitingFor(view);
  for (const budget of ROUND_BUDGETS) {
    const plans = bestPlans({ game, ai, view, seat }, { seed: ROUND_SEED, budget });
    yield { plans, budget, isLast: budget === ROUND_BUDGETS.at(-1) };
  }
}
