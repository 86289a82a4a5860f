import { isRealChoice, Shortlist, type Evaluator, type PlanSink } from '../../search';
import { diceReady, flightsReady, sailsReady } from '../model/dice';
import { canBuy, likeliestCure } from '../model/heuristics';
import { Memo } from './memo';
import { steadyHands, tryEveryStep, WISH_COUNT, type Explorer } from './options';
import {
  At,
  copy,
  createPosition,
  currentRegion,
  currentRole,
  Progress,
  Slot,
} from '../model/position';
import type { Position } from '../model/position';
import { buy, endTurn, give, reroll, Step, tryCure } from '../model/steps';
import * as T from '../model/tables';

/** Positions kept for each amount of means left: inside a simulation, and for the real choice. */
const NARROW = 2;
const WIDE = 8;
/** Five triple treats and three events. */
const MOST_MEANS = 18;

const slots = { createState: createPosition, copy };
const beamOf = (width: number) =>
  Array.from({ length: MOST_MEANS + 1 }, () => new Shortlist(slots, width));

/** What the player has left to spend. Every step lowers it. */
function meansLeft(position: Position): number {
  let means = position[At.TreatsLeft];
  for (let face = 0; face < T.FACE_COUNT; face++)
    means += position[At.Ready + face] * T.STEPS_OF[face];
  for (let slot = At.Events; slot < At.QuietNight; slot++)
    if (position[slot] < Slot.Bought) means++;
  return means;
}

function mayGive(position: Position, to: number): boolean {
  if (currentRole(position) === T.RESEARCHER) return true;
  return (
    position[At.Progress] !== Progress.Tried && position[At.Region + to] === currentRegion(position)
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
  private readonly memo = new Memo();
  private readonly start = createPosition();
  private readonly base = createPosition();
  private readonly variant = createPosition();
  private readonly improved = createPosition();
  private readonly after = createPosition();
  private improvedLogit = 0;
  private evaluate!: Evaluator<Position>;
  private plans!: PlanSink<Position>;

  plan(decision: Position, evaluate: Evaluator<Position>, plans: PlanSink<Position>): void {
    const { start, base, beams, best } = this;
    this.evaluate = evaluate;
    this.plans = plans;
    this.memo.clear();
    best.clear();
    this.explore(decision, isRealChoice(plans) ? beams.wide : beams.narrow);

    // These two events pay only through the steps that follow, so each gets a beam of its own.
    copy(best.states[0], base);
    const canTravel = flightsReady(decision) + sailsReady(decision) > 0;
    if (canTravel && !decision[At.FieldHospital] && canBuy(decision, T.FIELD_HOSPITAL)) {
      copy(decision, start);
      buy(start, T.FIELD_HOSPITAL);
      start[At.FieldHospital] = 1;
      this.explore(start, beams.single);
    }
    const canSteady = canBuy(base, T.STEADY_HANDS) && diceReady(base) > 0;
    for (let wish = 0; canSteady && wish < WISH_COUNT; wish++) {
      copy(base, start);
      steadyHands(start, wish);
      this.explore(start, beams.single);
    }
    for (let rank = 0; rank < best.size; rank++) this.polish(best.states[rank]);
  }

  consider(position: Position): void {
    if (!this.memo.isNew(position)) return;
    const logit = Math.max(this.conclude(position), this.concludeByPooling(position));
    this.beam[meansLeft(position)].offer(position, logit);
    this.best.offer(position, logit);
  }

  private explore(start: Position, beam: Shortlist<Position>[]): void {
    this.beam = beam;
    for (const kept of beam) kept.clear();
    this.consider(start);
    for (let means = meansLeft(start); means > 0; means--) {
      const { states, size } = beam[means];
      for (let rank = 0; rank < size; rank++) {
        tryEveryStep(states[rank], this);
        this.offerRerolls(states[rank]);
      }
    }
  }

  private offer(after: Position): number {
    const { memo } = this;
    if (memo.isNew(after)) {
      const logit = this.evaluate(after);
      memo.value = logit;
      this.plans.offer(after, logit);
    }
    return memo.value;
  }

  private offerRerolls(position: Position): void {
    for (let face = 0; face < T.FACE_COUNT; face++) {
      if (position[At.Ready + face] === 0) continue;
      copy(position, this.after);
      reroll(this.after, face);
      this.offer(this.after);
    }
  }

  /** Offers to stop acting here. A try for a cure costs nothing, so any that could work is made. */
  private conclude(position: Position): number {
    const { after } = this;
    const color =
      position[At.Progress] === Progress.Tried ? -1 : likeliestCure(position, position[At.Current]);
    copy(position, after);
    if (color >= 0) tryCure(after, color);
    else endTurn(after);
    return this.offer(after);
  }

  /** Offers to add samples to a teammate's of the same color: the gift that is worth a journey. */
  private concludeByPooling(position: Position): number {
    const { variant } = this;
    const seat = position[At.Current];
    let highest = -Infinity;
    for (let color = 0; color < 4; color++) {
      if (position[At.Held + 4 * seat + color] === 0) continue;
      for (let to = 0; to < position[At.Seats]; to++) {
        if (to === seat || position[At.Held + 4 * to + color] === 0 || !mayGive(position, to))
          continue;
        copy(position, variant);
        give(variant, Step.Give, color, to);
        highest = Math.max(highest, this.conclude(variant));
      }
    }
    return highest;
  }

  /** Adds gifts and events that need no dice to a good plan, for as long as they improve it. */
  private polish(position: Position): void {
    const { base, improved } = this;
    copy(position, improved);
    this.improvedLogit = this.conclude(position);
    for (let before = -Infinity; this.improvedLogit > before;) {
      before = this.improvedLogit;
      copy(improved, base);
      this.tryLasting(T.QUIET_NIGHT, At.QuietNight);
      this.tryLasting(T.EARLY_WARNING, At.EarlyWarning);
      for (let to = 0; to < position[At.Seats]; to++)
        if (to !== position[At.Current]) this.tryGifts(to);
    }
  }

  private tryLasting(event: number, flag: At): void {
    const { base, variant } = this;
    if (base[flag] || !canBuy(base, event)) return;
    copy(base, variant);
    buy(variant, event);
    variant[flag] = 1;
    this.keepIfBetter(variant);
  }

  private tryGifts(to: number): void {
    const { base, variant } = this;
    const byHand = mayGive(base, to);
    if (!byHand && !canBuy(base, T.COURIER)) return;
    for (let color = 0; color < 4; color++) {
      if (base[At.Held + 4 * base[At.Current] + color] === 0) continue;
      copy(base, variant);
      if (!byHand) buy(variant, T.COURIER);
      give(variant, byHand ? Step.Give : Step.Carry, color, to);
      this.keepIfBetter(variant);
    }
  }

  private keepIfBetter(position: Position): void {
    const logit = this.conclude(position);
    if (logit <= this.improvedLogit) return;
    this.improvedLogit = logit;
    copy(position, this.improved);
  }
}
