import { FACE_UP_EVENTS } from '../../../src/games/the-cure/rules';
import { Shortlist, type Evaluator, type PlanSink } from '../../search';
import { firstUsable, movesTimed, movesWith, use } from '../model/cards';
import { likeliestCure } from '../model/heuristics';
import { endTurn, findCure, giveSamples, reroll } from '../model/perform';
import {
  At,
  copy,
  Count,
  createPosition,
  currentRegion,
  currentRole,
  heldAt,
  Progress,
  regionAt,
  Slot,
  type Position,
} from '../model/position';
import * as T from '../model/tables';
import { tryCardOptions, tryEveryOption, tryTeamMoves, type Explorer } from './options';
import { TranspositionTable } from './transposition-table';

/** Positions kept for each amount of resources left: inside a simulation, and for the real choice. */
const NARROW = 2;
const WIDE = 8;
const MOST_RESOURCES = Math.max(...T.DICE_OF) * Math.max(...T.USES_OF) + FACE_UP_EVENTS;

const FIRST_MOVES = movesTimed('first');
const LEFTOVER_MOVES = movesTimed('leftover');
const LAST_MOVES = movesTimed('last');
const DELIVERIES = movesWith('toGive');

const slots = { createState: createPosition, copy };
const beamOf = (width: number) =>
  Array.from({ length: MOST_RESOURCES + 1 }, () => new Shortlist(slots, width));

/** The uses of dice and the events that are left to spend. Every option lowers it. */
function resourcesLeft(position: Position): number {
  let left = position[At.TreatsLeft];
  for (let face = 0, at = At.Ready; face < T.FACE_COUNT; face++) {
    left += position[at + face] * T.USES_OF[face];
  }
  for (let slot = At.Events; slot < At.InForce; slot++) if (position[slot] < Slot.Bought) left++;
  return left;
}

function mayGive(position: Position, to: number): boolean {
  if (T.GIVES_FREELY[currentRole(position)]) return true;
  return (
    position[At.Progress] !== Progress.Tried && position[regionAt(to)] === currentRegion(position)
  );
}

/**
 * A beam search over the rest of a turn, up to the next throw of dice. A plan ends in a try for a
 * cure, the end of the turn, or the reroll of one die: a second die can always follow, so
 * rerolling several at once would only be to decide with less knowledge.
 */
export class Planner implements Explorer {
  private readonly beams = { single: beamOf(1), narrow: beamOf(NARROW), wide: beamOf(WIDE) };
  private beam = this.beams.narrow;
  /** The best positions to stop acting in. */
  private readonly best = new Shortlist(slots, 2);
  private readonly seen = new TranspositionTable();
  private readonly base = createPosition();
  private readonly variant = createPosition();
  private readonly improved = createPosition();
  /** The plan that is about to be offered. */
  private readonly after = this.seen.key;
  private improvedLogit = 0;
  private evaluate!: Evaluator<Position>;
  private plans!: PlanSink<Position>;

  /** Gives each position a beam of its own, for an option that pays only through later moves. */
  private readonly inOwnBeam: Explorer = {
    consider: (position) => this.explore(position, this.beams.single),
  };

  /** Keeps in `improved` the position that makes the best plan. */
  private readonly ifBetter: Explorer = {
    consider: (position) => {
      copy(position, this.after);
      const logit = this.offerEnding();
      if (logit <= this.improvedLogit) return;
      this.improvedLogit = logit;
      copy(position, this.improved);
    },
  };

  /** The same, for a team move, after which a teammate may be near enough for a gift. */
  private readonly orWithGift: Explorer = {
    consider: (position) => {
      this.ifBetter.consider(position);
      this.offerPooling(position);
    },
  };

  plan(decision: Position, evaluate: Evaluator<Position>, plans: PlanSink<Position>): void {
    const { base, beams, best } = this;
    this.evaluate = evaluate;
    this.plans = plans;
    this.seen.clear();
    best.clear();
    this.explore(decision, plans.isRealChoice ? beams.wide : beams.narrow);

    copy(best.states[0], base);
    tryCardOptions(decision, FIRST_MOVES, this.inOwnBeam);
    tryCardOptions(base, LEFTOVER_MOVES, this.inOwnBeam);
    for (let rank = 0; rank < best.size; rank++)
      this.improve(
        best.states[rank],
        !decision[At.LeavesOthers] && (rank === 0 || plans.isRealChoice),
      );
  }

  consider(position: Position): void {
    copy(position, this.after);
    if (!this.seen.isNew()) return;
    const logit = Math.max(this.offerEnding(), this.offerPooling(position));
    this.beam[resourcesLeft(position)].offer(position, logit);
    this.best.offer(position, logit);
  }

  private explore(start: Position, beam: Shortlist<Position>[]): void {
    this.beam = beam;
    for (const kept of beam) kept.clear();
    this.consider(start);
    for (let left = resourcesLeft(start); left > 0; left--) {
      const { states, size } = beam[left];
      for (let rank = 0; rank < size; rank++) {
        tryEveryOption(states[rank], this);
        this.offerRerolls(states[rank]);
      }
    }
  }

  private offer(): number {
    const { seen, after } = this;
    if (seen.isNew()) {
      const logit = this.evaluate(after);
      seen.value = logit;
      this.plans.offer(after, logit);
    }
    return seen.value;
  }

  private offerRerolls(position: Position): void {
    for (let face = 0, at = At.Ready; face < T.FACE_COUNT; face++) {
      if (position[at + face] === 0) continue;
      copy(position, this.after);
      reroll(this.after, face);
      this.offer();
    }
  }

  /** Offers to stop acting at `after`. A try for a cure costs nothing, so any that could work is made. */
  private offerEnding(): number {
    const { after } = this;
    const hasTried = after[At.Progress] === Progress.Tried;
    const color = hasTried ? -1 : likeliestCure(after, after[At.Current]);
    if (color >= 0) findCure(after, color);
    else endTurn(after);
    return this.offer();
  }

  /** Offers to add samples to a teammate's of the same color: the gift that is worth a journey. */
  private offerPooling(position: Position): number {
    const { after } = this;
    const seat = position[At.Current];
    let highest = -Infinity;
    for (let color = 0; color < Count.Colors; color++) {
      if (position[heldAt(seat, color)] === 0) continue;
      for (let to = 0; to < position[At.Seats]; to++) {
        if (to === seat || position[heldAt(to, color)] === 0 || !mayGive(position, to)) continue;
        copy(position, after);
        giveSamples(after, color, to);
        highest = Math.max(highest, this.offerEnding());
      }
    }
    return highest;
  }

  /** Hill climbing: adds gifts, team moves and `last` moves to a good plan, for as long as they improve it. */
  private improve(position: Position, movesOthers: boolean): void {
    const { base, improved } = this;
    copy(position, improved);
    copy(position, this.after);
    this.improvedLogit = this.offerEnding();
    for (let before = -Infinity; this.improvedLogit > before;) {
      before = this.improvedLogit;
      copy(improved, base);
      tryCardOptions(base, LAST_MOVES, this.ifBetter);
      if (movesOthers && base[At.Progress] === Progress.Acting) tryTeamMoves(base, this.orWithGift);
      for (let to = 0; to < base[At.Seats]; to++) if (to !== base[At.Current]) this.tryGifts(to);
    }
  }

  private tryGifts(to: number): void {
    const { base, variant } = this;
    const byHand = mayGive(base, to);
    const delivery = byHand ? null : firstUsable(base, DELIVERIES);
    if (!byHand && !delivery) return;
    for (let color = 0; color < Count.Colors; color++) {
      if (base[heldAt(base[At.Current], color)] === 0) continue;
      copy(base, variant);
      if (delivery) use(variant, delivery, delivery.bot.toGive(base, color, to));
      else giveSamples(variant, color, to);
      this.ifBetter.consider(variant);
    }
  }
}
