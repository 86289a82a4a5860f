import { MOST_DEEDS } from '../../../src/games/core/talk';
import { COLORS, EVENTS, REGIONS, type TheCure } from '../../../src/games/the-cure/rules';
import { cardMoveNamed } from '../model/cards';
import { diceReady } from '../model/dice';
import { plannedMoves, SAME_DIE, Source } from '../model/plan';
import {
  At,
  currentRegion,
  diceInRegion,
  Pending,
  sumOfColors,
  type Position,
} from '../model/position';

type Deed = TheCure['topics']['deed'];

const ONE_REROLL: Deed = { type: 'rerolled', count: 1 };

const diceOnMap = (position: Position) =>
  REGIONS.reduce((sum, region) => sum + diceInRegion(position, region - 1), 0);

/** Whether a plan ends the turn's actions with dice that could have been rerolled. */
export function stopsEarly(before: Position, after: Position): boolean {
  const spent = plannedMoves(after).filter(
    ({ inputs }) => inputs.die && inputs.die[0] !== SAME_DIE,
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
  for (const { name, inputs } of plannedMoves(after)) {
    const card = cardMoveNamed(name);
    const [color] = inputs.color ?? inputs.samples ?? [];
    if (name === 'sample' || (card?.bot.skipsCenter && inputs.source?.[0] === Source.Region))
      leftCenter--;
    if (name === 'sample') yield { type: 'sampled', color: COLORS[color], count: 1 };
    if (card && card.event >= 0) yield { type: 'bought', event: EVENTS[card.event] };
    if (inputs.receiver) yield { type: 'gave', color: COLORS[color], other: inputs.receiver[0] };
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
  // If there are too many deeds, the rerolls are the first to be left out.
  const all = [...deeds.values()];
  const told = all.length > MOST_DEEDS ? all.filter(({ type }) => type !== 'rerolled') : all;
  return told.slice(-MOST_DEEDS);
}
