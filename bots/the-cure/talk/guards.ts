// What a seat must leave alone, because a task counts on it.
import type { Seat, Task } from '../../../src/games/core';
import {
  COLORS,
  EVENTS,
  facesOf,
  FACES,
  ROLES,
  type TheCure,
} from '../../../src/games/the-cure/rules';
import { giftOf, placesOf } from '../../../src/games/the-cure/talk';
import { movesWith, type CardMove } from '../model/cards';
import { isOnOffer } from '../model/events';
import { At, heldAt, regionAt, roleAt, type Position } from '../model/position';

type CureTask = Task<TheCure>;
/** Whether a plan spoils the task. */
type Guard = (after: Position) => boolean;

const LIFTS = movesWith('toLift');
const FETCHES = movesWith('toFetch');

const mayCome = (start: Position, seat: Seat, { event, face }: CardMove) =>
  event < 0 ? facesOf(ROLES[start[roleAt(seat)]]).includes(FACES[face]) : isOnOffer(start, event);

/** Nobody is flown away from where it has said that it will be, or will treat. */
function pawnGuards(task: CureTask, seat: Seat, start: Position): Guard[] {
  const { to, wish } = task;
  if (!LIFTS.some((move) => mayCome(start, seat, move))) return [];
  const places = wish.type === 'treat' ? [{ pawn: to, region: wish.region }] : placesOf(task);
  return places
    .filter(({ pawn }) => pawn !== seat)
    .map(({ pawn, region }) => (after) => {
      const now = after[regionAt(pawn)];
      return now !== start[regionAt(pawn)] && now !== region - 1;
    });
}

/** Samples stay with the seat that needs them, and go to nobody but their collector. */
function sampleGuards(task: CureTask, seat: Seat, start: Position): Guard[] {
  const { to, wish } = task;
  if (!('color' in wish) || wish.type === 'sample') return [];
  const color = COLORS.indexOf(wish.color);
  if (start[At.Cured + color]) return [];
  const gains = (after: Position, holder: Seat) =>
    after[heldAt(holder, color)] - start[heldAt(holder, color)];
  const others = [...Array(start[At.Seats]).keys()].filter((other) => other !== seat);
  const givesToAnyBut = (receiver?: Seat) => (after: Position) =>
    others.some((other) => other !== receiver && gains(after, other) > 0);
  const receiver = giftOf(task)?.receiver;
  if (seat === to) return [givesToAnyBut(receiver)];

  const mayFetch = seat !== receiver && FETCHES.some((move) => mayCome(start, seat, move));
  const mayGive = wish.type === 'collect' && start[heldAt(seat, color)] > 0;
  return [
    ...(mayFetch ? [(after: Position) => gains(after, to) < 0] : []),
    ...(mayGive ? [givesToAnyBut(to)] : []),
  ];
}

/** An event that is saved, or is another's to buy, is safe from every bot but the one who asked. */
function eventGuards({ from, to, wish }: CureTask, seat: Seat, start: Position): Guard[] {
  if (wish.type !== 'save' && wish.type !== 'buy') return [];
  if (wish.type === 'buy' ? seat === to : seat === from && seat !== to) return [];
  const event = EVENTS.indexOf(wish.event);
  return isOnOffer(start, event) ? [(after) => !isOnOffer(after, event)] : [];
}

/** It is `null` if `seat` has no means to spoil the task. */
export function guardOf(task: CureTask, seat: Seat, start: Position): Guard | null {
  const guards = [pawnGuards, sampleGuards, eventGuards].flatMap((of) => of(task, seat, start));
  return guards.length > 0 ? (after) => guards.some((guard) => guard(after)) : null;
}
