import type { Seat } from '../../src/games/core';
import type { Playthrough, Turn } from '../../src/records';
import { mixSeeds } from '../search';
import type { Reviewer, Slip, TurnReview } from './types';

/** Fixed, so that a record reads the same every time. */
const REVIEW_SEED = 1;

interface DecisionReview {
  /** The first move that is no part of the decision. */
  next: number;
  /** Of winning, had the best plan been played. */
  chance: number | null;
  slip: Slip | null;
}

/** Judges the decision that `seat` faces after `at` moves. */
function judgeDecision(
  playthrough: Playthrough,
  reviewer: Reviewer,
  at: number,
  seat: Seat,
): DecisionReview {
  const { game, states, journal } = playthrough;
  const { estimator } = reviewer;
  const seen = (index: number) => game.rules.viewFor(states[index], seat);
  const isAwaited = game.rules.waitingFor(seen(at)).includes(seat);
  const decision = isAwaited ? reviewer.decisionAt(seen(at), seat) : null;
  if (!decision) return { next: at + 1, chance: null, slip: null };

  const continuationAt = (index: number) =>
    index < journal.length
      ? decision.follow(seen(index), journal[index].seat, journal[index].move)
      : 'interrupts';
  let last = at;
  let continuation = continuationAt(last);
  while (continuation === 'continues') continuation = continuationAt(++last);

  const seed = mixSeeds(REVIEW_SEED, at);
  /** A plan that was cut short gets the benefit of the priorWeight: the best way to finish it. */
  function completion() {
    const rest = reviewer.decisionAt(seen(last), seat);
    return rest && estimator.pick(rest.options, seed);
  }
  const played = continuation === 'interrupts' ? completion() : continuation.played;
  const best = estimator.pick(decision.options, seed);
  const { chance, cost } = estimator.compare(played ?? best, best, seed);
  const own = journal
    .slice(at, last + 1)
    .flatMap((entry) => (entry.seat === seat ? [entry.move] : []));
  const slip = cost > 0 ? { at, seat, cost, played: own, better: decision.movesTo(best) } : null;
  return { next: last + 1, chance: chance + cost, slip };
}

function judgeTurn(playthrough: Playthrough, reviewer: Reviewer, { from, to, seat }: Turn) {
  const { estimator, openTurn } = reviewer;
  const view = playthrough.game.rules.viewFor(playthrough.states[from], seat);
  let before = openTurn ? estimator.chanceBefore((random) => openTurn(view, random), from) : null;
  const slips: Slip[] = [];
  for (let at = from; at < to;) {
    const { next, chance, slip } = judgeDecision(
      playthrough,
      reviewer,
      at,
      playthrough.journal[at].seat,
    );
    before ??= chance;
    if (slip) slips.push(slip);
    at = next;
  }
  // A record may stop before the player whose turn it is has moved.
  before ??= judgeDecision(playthrough, reviewer, from, seat).chance!;
  return { before, slips: slips.sort((a, b) => b.cost - a.cost) };
}

/** Reviews each turn of a match in order: see docs/review.md. */
export function* analyze(playthrough: Playthrough, reviewer: Reviewer): Generator<TurnReview> {
  const { turns, states } = playthrough;
  const { result } = states.at(-1)!;
  let turn = judgeTurn(playthrough, reviewer, turns[0]);
  for (let index = 1; index <= turns.length; index++) {
    const { before, slips } = turn;
    const cost = slips.reduce((sum, slip) => sum + slip.cost, 0);
    let after = result ? Number(result.won) : Math.max(0, before - cost);
    if (index < turns.length) {
      turn = judgeTurn(playthrough, reviewer, turns[index]);
      after = turn.before;
    }
    yield { before, after, cost, luck: after - before + cost, slips };
  }
}
