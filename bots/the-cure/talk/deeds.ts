import { MOST_DEEDS } from '../../../src/games/core/talk';
import { COLORS, EVENTS, REGIONS, type TheCure } from '../../../src/games/the-cure/rules';
import { diceReady } from '../model/dice';
import { At, currentRegion, Pending, sumOfColors, type Position } from '../model/position';
import { SAME_DIE, Step } from '../model/steps';
import { stepsOf } from '../policy/moves';

type Deed = TheCure['topics']['deed'];

const ONE_REROLL: Deed = { type: 'rerolled', count: 1 };
const SPENDS_A_DIE = new Set([
  Step.Fly,
  Step.Sail,
  Step.Helicopter,
  Step.TreatRegion,
  Step.TreatCenter,
  Step.CrossRegion,
  Step.CrossCenter,
  Step.Sample,
  Step.Contain,
]);

export const diceInRegion = (position: Position, region: number) =>
  sumOfColors(position, 4 * region);
const diceOnMap = (position: Position) =>
  REGIONS.reduce((sum, region) => sum + diceInRegion(position, region - 1), 0);

/** Whether a plan ends the turn's actions with dice that could have been rerolled. */
export function stopsEarly(before: Position, after: Position): boolean {
  const spent = stepsOf(after).filter(
    ({ step, first }) => SPENDS_A_DIE.has(step) && first !== SAME_DIE,
  );
  return after[At.Pending] !== Pending.Reroll && spent.length < diceReady(before);
}

function* deedsOf(before: Position, after: Position): Generator<Deed> {
  if (currentRegion(after) !== currentRegion(before)) {
    yield { type: 'moved', region: REGIONS[currentRegion(after)] };
  }
  const treated = diceOnMap(before) - diceOnMap(after);
  if (treated > 0) yield { type: 'treated', count: treated };

  let leftCenter = sumOfColors(before, At.Center) + treated - sumOfColors(after, At.Center);
  for (const { step, first, second } of stepsOf(after)) {
    if (step === Step.Sample || step === Step.CrossRegion) leftCenter--;
    if (step === Step.Sample) yield { type: 'sampled', color: COLORS[second], count: 1 };
    if (step === Step.Buy) yield { type: 'bought', event: EVENTS[first] };
    if (step === Step.Give || step === Step.Carry) {
      yield { type: 'gave', color: COLORS[first], other: second };
    }
  }
  if (leftCenter > 0) yield { type: 'cleared', count: leftCenter };
  if (after[At.Pending] === Pending.Reroll) yield { type: 'rerolling' };
  if (after[At.Pending] === Pending.Cure) yield { type: 'tried', color: COLORS[after[At.Trying]] };
  else if (stopsEarly(before, after)) yield { type: 'stopped' };
}

/** The deeds of a plan, added to those from `earlier` in the turn. */
export function addDeeds(earlier: Deed[], before: Position, after: Position): Deed[] {
  const deeds = new Map<string, Deed>();
  const done = earlier.map((deed): Deed => (deed.type === 'rerolling' ? ONE_REROLL : deed));
  for (const deed of [...done, ...deedsOf(before, after)]) {
    const key = JSON.stringify({ ...deed, count: 0, region: 0 });
    const same = deeds.get(key);
    const isTally = same && 'count' in same && 'count' in deed;
    deeds.set(key, isTally ? { ...deed, count: same.count + deed.count } : deed);
  }
  // A crowded sentence can do without how the dice were come by.
  const all = [...deeds.values()];
  const told = all.length > MOST_DEEDS ? all.filter(({ type }) => type !== 'rerolled') : all;
  return told.slice(-MOST_DEEDS);
}
