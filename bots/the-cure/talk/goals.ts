// A seat's own part in a task, as a measure of its plans.
import type { Seat, Task } from '../../../src/games/core';
import { COLORS, EVENTS, type Color, type TheCure } from '../../../src/games/the-cure/rules';
import { giftOf, partnerOf, type LuckLevel } from '../../../src/games/the-cure/talk';
import { NEVER, type Goal } from '../../team/game';
import { firstUsable, movesWith } from '../model/cards';
import { isOnOffer } from '../model/events';
import { cureChanceOf, isAlarmNear } from '../model/heuristics';
import {
  At,
  diceInRegion,
  heldAt,
  lockedAt,
  Pending,
  regionAt,
  roleAt,
  sumOfColors,
  type Position,
} from '../model/position';
import { cureChance, GIVES_FREELY, PRICE } from '../model/tables';
import { samplingFace, treatingFace } from '../planner/dice-choice';
import { amountOf, type CureDeed } from './deeds';
import { mayWait, shortOfErrand, type Errand, type Zeal } from './errands';
import { guardOf } from './guards';

type CureTask = Task<TheCure>;
type CureGoal = Goal<Position>;

/** A collector that has promised takes every sample that it can, until a roll is this likely. */
const ENOUGH_FOR_A_CURE = 0.75;
const LIFTS = movesWith('toLift');

const OUT_OF_REACH: CureGoal = { shortfall: () => NEVER, isDone: () => false };
const DONE: CureGoal = { shortfall: () => 0, isDone: () => true };

const zealOf = ({ firm, status }: CureTask): Zeal =>
  status === 'planned' ? 'planned' : firm ? 'firm' : 'promised';
const isRerolling = (after: Position) => after[At.Pending] === Pending.Reroll;
const canTreat = (position: Position) => treatingFace(position) >= 0;

function doing(deed: CureDeed, start: Position, shortOf: CureGoal['shortfall']): CureGoal {
  const isDone = (after: Position) => amountOf(deed, start, after) > 0;
  return { isDone, shortfall: (after) => (isDone(after) ? 0 : shortOf(after)) };
}

const standingIn = (region: number, zeal: Zeal, isDone: CureGoal['isDone']): CureGoal => ({
  shortfall: (after) => shortOfErrand(after, { region }, zeal),
  isDone,
});

function meeting(task: CureTask, seat: Seat, region: number, start: Position): CureGoal {
  const { from, to } = task;
  const haveMet = (position: Position) =>
    seat === from && position[regionAt(from)] === region && position[regionAt(to)] === region;
  return haveMet(start) ? DONE : standingIn(region, zealOf(task), haveMet);
}

function sampling(task: CureTask, name: Color, start: Position): CureGoal {
  const color = COLORS.indexOf(name);
  const zeal = zealOf(task);
  const errand: Errand = { hasFace: (position) => samplingFace(position) >= 0 };
  return doing({ type: 'sampled', color: name, count: 1 }, start, (after) => {
    if (after[At.Center + color] === 0) return zeal === 'planned' ? 1 : 2;
    // An epidemic would empty the Center.
    return isAlarmNear(after) && zeal !== 'firm' ? 1 : shortOfErrand(after, errand, zeal);
  });
}

function collecting(task: CureTask, name: Color, start: Position): CureGoal {
  const { to } = task;
  const color = COLORS.indexOf(name);
  const others = (position: Position) =>
    sumOfColors(position, lockedAt(to, 0)) - position[lockedAt(to, color)];
  function shortfall(after: Position): number {
    if (after[At.Center + color] === 0 || cureChanceOf(after, to, color) >= ENOUGH_FOR_A_CURE)
      return 0;
    return Math.max(0, others(after) - others(start));
  }
  if (task.status !== 'promised' || cureChanceOf(start, to, color) >= ENOUGH_FOR_A_CURE)
    return { shortfall, isDone: () => false };
  const next = sampling({ ...task, status: 'planned', firm: false }, name, start);
  return { shortfall: (after) => shortfall(after) + next.shortfall(after), isDone: () => false };
}

function trying({ to }: CureTask, name: Color, start: Position): CureGoal {
  const color = COLORS.indexOf(name);
  let least = 1;
  while (cureChance(start[roleAt(to)], color, least) === 0) least++;
  return doing({ type: 'tried', color: name }, start, (after) => {
    const lacking = Math.max(0, least - after[heldAt(to, color)]);
    return lacking === 0 && mayWait(after) ? 0 : 1 + lacking;
  });
}

/** At a meeting, the giver does its part by being there, until the receiver is too. */
function giving(task: CureTask, start: Position): CureGoal {
  const { to, wish } = task;
  const gift = giftOf(task);
  if (!gift) return OUT_OF_REACH;
  const { receiver } = gift;
  const held = heldAt(to, COLORS.indexOf(gift.color));
  const isFree = GIVES_FREELY[start[roleAt(to)]] === 1;
  return doing({ type: 'gave', color: gift.color, other: receiver }, start, (after) => {
    if (after[held] === 0) return NEVER;
    const region = wish.type === 'handOver' ? wish.region - 1 : after[regionAt(receiver)];
    const journey = isFree ? 0 : shortOfErrand(after, { region }, zealOf(task));
    const isAwaited = isFree || after[regionAt(receiver)] === region;
    const isFishing = journey > 0 && journey < 1;
    if (!isAwaited || isFishing || (journey === 0 && mayWait(after))) return journey;
    return 1 + journey;
  });
}

function receiving(task: CureTask, region: number, start: Position): CureGoal {
  const held = heldAt(task.to, COLORS.indexOf(giftOf(task)!.color));
  if (start[held] === 0) return DONE;
  const isFetched = (after: Position) => after[held] === 0;
  const { shortfall } = standingIn(region, zealOf(task), isFetched);
  return { shortfall: (after) => (isFetched(after) ? 0 : shortfall(after)), isDone: isFetched };
}

function lifting(task: CureTask, pawn: Seat, region: number): CureGoal {
  const isDone = (after: Position) => after[regionAt(pawn)] === region;
  if (pawn === task.to) return standingIn(region, zealOf(task), isDone);
  const errand: Errand = { hasFace: (position) => firstUsable(position, LIFTS) !== null };
  return {
    shortfall: (after) => (isDone(after) ? 0 : shortOfErrand(after, errand, zealOf(task))),
    isDone,
  };
}

const IS_BARRED: Record<LuckLevel, (after: Position) => boolean> = {
  noRerolls: isRerolling,
  noEpidemic: (after) => isRerolling(after) && isAlarmNear(after),
  bold: (after) => after[At.GivenUp] > 0,
};

function ownGoal(task: CureTask, start: Position): CureGoal | null {
  const { to, wish } = task;
  const zeal = zealOf(task);
  if ('color' in wish && start[At.Cured + COLORS.indexOf(wish.color)]) return null;
  switch (wish.type) {
    case 'meet':
      return meeting(task, to, wish.region - 1, start);
    case 'go': {
      const region = wish.region - 1;
      const isDone = (after: Position) => after[regionAt(to)] === region && !isRerolling(after);
      return standingIn(region, zeal, isDone);
    }
    case 'treat': {
      const errand = { region: wish.region - 1, hasFace: canTreat };
      if (diceInRegion(start, errand.region) === 0) return null;
      const deed = { type: 'treatedIn', region: wish.region, count: 1 } as const;
      return doing(deed, start, (after) => shortOfErrand(after, errand, zeal));
    }
    case 'clear':
      if (sumOfColors(start, At.Center) === 0) return null;
      return doing({ type: 'cleared', count: 1 }, start, (after) =>
        isAlarmNear(after) ? 1 : shortOfErrand(after, { hasFace: canTreat }, zeal),
      );
    case 'sample':
      return sampling(task, wish.color, start);
    case 'cure':
      return trying(task, wish.color, start);
    case 'collect':
      return collecting(task, wish.color, start);
    case 'give':
    case 'handOver':
    case 'send':
      return giving(task, start);
    case 'buy': {
      const event = EVENTS.indexOf(wish.event);
      if (!isOnOffer(start, event)) return OUT_OF_REACH;
      return doing(
        { type: 'bought', event: wish.event },
        start,
        (after) => 1 + Math.max(0, PRICE[event] - sumOfColors(after, At.Cdc)),
      );
    }
    case 'lift':
      return lifting(task, wish.pawn, wish.region - 1);
    case 'reroll':
      return { shortfall: (after) => Number(!isRerolling(after)), isDone: isRerolling };
    case 'luck':
      return {
        shortfall: (after) => (IS_BARRED[wish.level](after) ? NEVER : 0),
        isDone: (after) => after[At.Pending] === Pending.Infection,
      };
    case 'keep':
    case 'save':
      return null;
  }
}

function partnerGoal(task: CureTask, seat: Seat, start: Position): CureGoal | null {
  const { wish } = task;
  if (seat !== partnerOf(task)) return null;
  if (wish.type === 'meet') return meeting(task, seat, wish.region - 1, start);
  return wish.type === 'handOver' ? receiving(task, wish.region - 1, start) : null;
}

export function goalOf(task: CureTask, seat: Seat, start: Position): CureGoal | null {
  const goal = seat === task.to ? ownGoal(task, start) : partnerGoal(task, seat, start);
  const isSpoiled = guardOf(task, seat, start);
  if (!isSpoiled) return goal;
  return {
    shortfall: (after) => (isSpoiled(after) ? NEVER : (goal?.shortfall(after) ?? 0)),
    isDone: (after) => goal?.isDone(after) ?? false,
  };
}
