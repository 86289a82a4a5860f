import { COLORS, countOf, REGIONS, type TheCure } from '../../../src/games/the-cure/rules';
import { mixSeeds, ONGOING, Random, Shortlist } from '../../search';
import { plannedMoves } from '../model/plan';
import { At, currentRegion, currentRole, diceInRegion, type Position } from '../model/position';
import { GIVES_FREELY } from '../model/tables';
import type { CureRanker } from '../policy/rankers';

type Hope = TheCure['topics']['hope'];

const PLAYOUTS = 8;
/** A hope is told if it comes true in this many of the playouts. */
const LIKELY = 3;
const BY_INTEREST: Hope['type'][] = ['meet', 'cure', 'treat'];

/** What one plan, by any player, does that `seat` might hope for. */
function* fulfilled(seat: number, decision: Position, after: Position): Generator<Hope> {
  const mover = decision[At.Current];
  for (const { name, inputs } of plannedMoves(after)) {
    const [color, receiver] = [COLORS[inputs.color?.[0] ?? -1], inputs.receiver?.[0] ?? -1];
    const isMeeting = name === 'giveSamples' && !GIVES_FREELY[currentRole(after)];
    if (isMeeting && (mover === seat || receiver === seat)) {
      const [other, region] = [mover === seat ? receiver : mover, REGIONS[currentRegion(after)]];
      yield { type: 'meet', other, region, color };
    }
    if (name === 'findCure' && mover === seat) yield { type: 'cure', color };
  }
  for (const region of mover === seat ? REGIONS : []) {
    const isTreated = diceInRegion(after, region - 1) < diceInRegion(decision, region - 1);
    if (isTreated) yield { type: 'treat', region };
  }
}

/** Plays on from a plan to the end of the same seat's next turn, and lists what came of it. */
function playOutRound(
  { model, evaluate }: CureRanker,
  plan: Position,
  random: Random,
): Set<string> {
  const best = new Shortlist(model, 1);
  const position = plan.slice();
  const hopes = new Set<string>();
  for (;;) {
    model.advance(position, random, evaluate);
    const isRoundOver = position[At.Turn] > plan[At.Turn] + position[At.Seats];
    if (isRoundOver || model.status(position) !== ONGOING) return hopes;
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
  const seen = Array.from({ length: PLAYOUTS }, (_, playout) => [
    ...playOutRound(ranker, plan, new Random(mixSeeds(seed, playout))),
  ]).flat();
  const likely = [...new Set(seen)]
    .map((text) => ({ hope: JSON.parse(text) as Hope, times: countOf(seen, text) }))
    .filter(({ times }) => times >= LIKELY);
  const interest = ({ type }: Hope) => BY_INTEREST.indexOf(type);
  likely.sort((a, b) => interest(a.hope) - interest(b.hope) || b.times - a.times);
  return likely[0]?.hope ?? null;
}
