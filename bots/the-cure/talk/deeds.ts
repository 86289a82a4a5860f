// What a plan does, read from the difference that it makes to a position.
import type { Deed } from '../../../src/games/core/talk';
import {
  COLORS,
  eventNamed,
  EVENTS,
  REGIONS,
  type TheCure,
} from '../../../src/games/the-cure/rules';
import { ROLE_BOT } from '../model/cards';
import { isOnOffer } from '../model/events';
import { isAlarmNear } from '../model/heuristics';
import { plannedMoves, type PlannedMove } from '../model/plan';
import {
  At,
  currentRegion,
  diceInRegion,
  heldAt,
  lockedAt,
  Pending,
  regionAt,
  roleAt,
  sumOfColors,
  type Position,
} from '../model/position';
import { PRICE } from '../model/tables';

export type CureDeed = Exclude<Deed<TheCure>, { type: 'treated' | 'rerolled' }>;

const isBought = (before: Position, after: Position, event: number) =>
  isOnOffer(before, event) && !isOnOffer(after, event);

/** The dice that went to the bag, but for those that paid for events. */
function diceCleared(before: Position, after: Position): number {
  let count = sumOfColors(after, At.Bag) - sumOfColors(before, At.Bag);
  for (let event = 0; event < PRICE.length; event++)
    if (isBought(before, after, event)) count -= PRICE[event];
  return count;
}

/** Whether a pawn whose role acts on arrival has been flown there. */
function isTreatedByAnother(before: Position, after: Position, region: number): boolean {
  for (let pawn = 0; pawn < after[At.Seats]; pawn++) {
    const hasArrived = after[regionAt(pawn)] === region && before[regionAt(pawn)] !== region;
    if (hasArrived && pawn !== after[At.Current] && ROLE_BOT[after[roleAt(pawn)]].onArrive)
      return true;
  }
  return false;
}

/** How much of a deed a plan does, whatever `count` the deed names. None is 0 or less. */
export function amountOf(deed: CureDeed, before: Position, after: Position): number {
  const color = 'color' in deed ? COLORS.indexOf(deed.color) : -1;
  const region = 'region' in deed ? deed.region - 1 : -1;
  switch (deed.type) {
    case 'treatedIn':
      if (isTreatedByAnother(before, after, region)) return 0;
      return diceInRegion(before, region) - diceInRegion(after, region);
    case 'sampled': {
      const locked = lockedAt(after[At.Current], color);
      return after[locked] - before[locked];
    }
    case 'cleared':
      return diceCleared(before, after);
    case 'gave':
      return after[heldAt(deed.other, color)] - before[heldAt(deed.other, color)];
    case 'fetched':
      return before[heldAt(deed.other, color)] - after[heldAt(deed.other, color)];
    case 'moved':
      return Number(currentRegion(before) !== region && currentRegion(after) === region);
    case 'lifted':
      return Number(
        before[regionAt(deed.pawn)] !== region && after[regionAt(deed.pawn)] === region,
      );
    case 'bought':
      return Number(isBought(before, after, EVENTS.indexOf(deed.event)));
    case 'tried':
      return Number(after[At.Pending] === Pending.Cure && after[At.Trying] === color);
    case 'rerolling':
      return Number(after[At.Pending] === Pending.Reroll && !isAlarmNear(after));
    case 'risked':
      return Number(after[At.Pending] === Pending.Reroll && isAlarmNear(after));
    case 'stopped':
      return after[At.GivenUp];
  }
}

function* possibleDeeds(decision: Position): Generator<CureDeed> {
  const others = [...Array(decision[At.Seats]).keys()].filter(
    (seat) => seat !== decision[At.Current],
  );
  for (const event of EVENTS) yield { type: 'bought', event };
  for (const pawn of others) for (const region of REGIONS) yield { type: 'lifted', pawn, region };
  for (const other of others) for (const color of COLORS) yield { type: 'fetched', color, other };
  for (const region of REGIONS) yield { type: 'moved', region };
  for (const region of REGIONS) yield { type: 'treatedIn', region, count: 1 };
  for (const color of COLORS) yield { type: 'sampled', color, count: 1 };
  yield { type: 'cleared', count: 1 };
  for (const other of others) for (const color of COLORS) yield { type: 'gave', color, other };
  yield* [{ type: 'stopped' }, { type: 'rerolling' }, { type: 'risked' }] as const;
  for (const color of COLORS) yield { type: 'tried', color };
}

function isDoneBy({ pawn, samples, sender, receiver }: PlannedMove['inputs'], deed: CureDeed) {
  if (deed.type === 'lifted') return pawn?.[0] === deed.pawn;
  if (deed.type !== 'gave' && deed.type !== 'fetched') return false;
  const other = deed.type === 'gave' ? receiver : sender;
  return samples?.[0] === COLORS.indexOf(deed.color) && other?.[0] === deed.other;
}

/** Whether `purchase` is the event with which a plan does `deed`: a flight, or a parcel. */
export const isMeansOf = (purchase: CureDeed, deed: CureDeed, after: Position): boolean =>
  purchase.type === 'bought' &&
  plannedMoves(after).some(
    ({ name, inputs }) => eventNamed(name) === purchase.event && isDoneBy(inputs, deed),
  );

export const deedsOf = (decision: Position, after: Position): CureDeed[] =>
  [...possibleDeeds(decision)].flatMap((deed) => {
    const count = amountOf(deed, decision, after);
    if (count <= 0) return [];
    return 'count' in deed ? { ...deed, count } : deed;
  });
