import { COLORS, countOf, REGIONS, type TheCure } from '../../../src/games/the-cure/rules';
import { mixSeeds, ONGOING, Random, Shortlist } from '../../search';
import { At, currentRegion, currentRole, type Position } from '../model/position';
import { Step } from '../model/steps';
import { RESEARCHER } from '../model/tables';
import type { CureRanker } from '../policy/rankers';
import { stepsOf } from '../policy/moves';
import { diceInRegion } from './deeds';

type Hope = TheCure['topics']['hope'];

const FUTURES = 8;
/** A hope is voiced if it comes true in this many of the futures. */
const LIKELY = 3;
const BY_INTEREST: Hope['type'][] = ['meet', 'cure', 'treat'];

/** What one plan, by any player, does that `seat` might hope for. */
function* fulfilled(seat: number, decision: Position, after: Position): Generator<Hope> {
  const mover = decision[At.Current];
  for (const { step, first, second } of stepsOf(after)) {
    const isMeeting = step === Step.Give && currentRole(after) !== RESEARCHER;
    if (isMeeting && (mover === seat || second === seat)) {
      const [other, region] = [mover === seat ? second : mover, REGIONS[currentRegion(after)]];
      yield { type: 'meet', other, region, color: COLORS[first] };
    }
    if (step === Step.Cure && mover === seat) yield { type: 'cure', color: COLORS[first] };
  }
  for (const region of mover === seat ? REGIONS : []) {
    const isTreated = diceInRegion(after, region - 1) < diceInRegion(decision, region - 1);
    if (isTreated) yield { type: 'treat', region };
  }
}

/** Plays on from a plan to the end of the same seat's next turn, and lists what came of it. */
function imagineRound(
  { model, evaluate }: CureRanker,
  plan: Position,
  random: Random,
): Set<string> {
  const best = new Shortlist(model, 1);
  const position = plan.slice();
  const hopes = new Set<string>();
  for (;;) {
    model.advance(position, random, evaluate);
    if (
      model.status(position) !== ONGOING ||
      position[At.Turn] > plan[At.Turn] + position[At.Seats]
    )
      return hopes;
    best.clear();
    model.plan(position, evaluate, best);
    for (const hope of fulfilled(plan[At.Current], position, best.states[0])) {
      hopes.add(JSON.stringify(hope));
    }
    model.copy(best.states[0], position);
  }
}

/** The most interesting thing that is likely to follow from a plan. */
export function hopeAfter(ranker: CureRanker, plan: Position, seed: number): Hope | null {
  const seen = Array.from({ length: FUTURES }, (_, future) => [
    ...imagineRound(ranker, plan, new Random(mixSeeds(seed, future))),
  ]).flat();
  const likely = [...new Set(seen)]
    .map((text) => ({ hope: JSON.parse(text) as Hope, times: countOf(seen, text) }))
    .filter(({ times }) => times >= LIKELY);
  const interest = ({ type }: Hope) => BY_INTEREST.indexOf(type);
  likely.sort((a, b) => interest(a.hope) - interest(b.hope) || b.times - a.times);
  return likely[0]?.hope ?? null;
}
