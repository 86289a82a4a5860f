import { layOutFeatures, numbered, ONE } from '../../network';
import { LOST, ONGOING, WON, type Model } from '../model';

export const [BANKED, AT_STAKE, TURN, ROLLING, CHARM] = [0, 1, 2, 3, 4];
const GOAL = 30;
const TURNS = 4;

const Feature = layOutFeatures({
  banked: numbered(1, GOAL),
  total: numbered(1, GOAL),
  turn: numbered(1, TURNS),
  rolling: ONE,
});

/**
 * Solitaire Pig: bank 30 points in four turns, where a one loses the turn's stake. It is small
 * enough to solve. Its hand-made score is timid on purpose. `CHARM` is hidden, and does nothing.
 */
export const pig: Model<Int32Array> = {
  featureNames: Feature.names,
  createState: () => new Int32Array(5),
  copy: (from, to) => to.set(from),
  deal: (state) => void state.fill(0),
  sample: (state, random) => void (state[CHARM] = random.below(100)),
  plan(decision, evaluate, plans) {
    const roll = decision.slice();
    roll[ROLLING] = 1;
    plans.offer(roll, evaluate(roll));
    const bank = decision.slice();
    bank[BANKED] += bank[AT_STAKE];
    bank[AT_STAKE] = 0;
    bank[TURN]++;
    plans.offer(bank, evaluate(bank));
  },
  advance(after, random) {
    if (!after[ROLLING]) return;
    const face = 1 + random.below(6);
    after[ROLLING] = 0;
    after[AT_STAKE] = face === 1 ? 0 : after[AT_STAKE] + face;
    if (face === 1) after[TURN]++;
  },
  status(state) {
    if (state[BANKED] + state[AT_STAKE] >= GOAL) return WON;
    return state[TURN] < TURNS ? ONGOING : LOST;
  },
  turn: (state) => state[TURN],
  progress: () => 0,
  score: (state) => (state[BANKED] + 0.3 * state[AT_STAKE]) / 10 - 0.3 * state[TURN] - 1,
  features(state, out) {
    out.fill(0.3, Feature.banked, Feature.banked + state[BANKED]);
    out.fill(0.3, Feature.total, Feature.total + state[BANKED] + state[AT_STAKE]);
    out[Feature.turn + state[TURN]] = 1;
    out[Feature.rolling] = state[ROLLING];
    return pig.score(state);
  },
};

/** The exact chance of winning when `rolls` decides, or with perfect play if it is left out. */
export function chanceOfWinning(rolls?: (decision: Int32Array) => boolean): number {
  const known = new Map<string, number>();
  function from(banked: number, stake: number, turn: number): number {
    if (banked + stake >= GOAL) return 1;
    if (turn === TURNS) return 0;
    const key = `${banked} ${stake} ${turn}`;
    if (!known.has(key)) {
      const bank = from(banked + stake, 0, turn + 1);
      let roll = from(banked, 0, turn + 1) / 6;
      for (let face = 2; face <= 6; face++) roll += from(banked, stake + face, turn) / 6;
      if (!rolls) known.set(key, Math.max(bank, roll));
      else known.set(key, rolls(Int32Array.of(banked, stake, turn, 0, 0)) ? roll : bank);
    }
    return known.get(key)!;
  }
  return from(0, 0, 0);
}
