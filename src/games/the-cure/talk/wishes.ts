// What can be told of a task without looking at the game.
import type { Task } from '../../core/talk';
import type { Seat } from '../../core/types';
import type { Color, Region, TheCure } from '../rules';

/**
 * - `noRerolls`: no `reroll` move.
 * - `noEpidemic`: no `reroll` move that could take the marker to an epidemic or the track's end.
 * - `bold`: no die is given up unspent, but for a helicopter, which keeps.
 */
export const LUCK_LEVELS = ['noRerolls', 'noEpidemic', 'bold'] as const;
export type LuckLevel = (typeof LUCK_LEVELS)[number];

type Agreement = Pick<Task<TheCure>, 'from' | 'to' | 'wish'>;

/** The region that a task is about, if it is about one. */
export const regionOfTask = ({ wish }: Pick<Agreement, 'wish'>): Region | null =>
  'region' in wish ? wish.region : null;

/** The seat besides `to` that takes part: it is met, gets the samples, or is moved. */
export function partnerOf({ from, to, wish }: Agreement): Seat | null {
  const otherThanTo = (seat: Seat) => (seat === to ? null : seat);
  if ('other' in wish) return otherThanTo(wish.other);
  if ('pawn' in wish) return otherThanTo(wish.pawn);
  return wish.type === 'meet' || wish.type === 'give' ? otherThanTo(from) : null;
}

/** The samples that a task has `to` pass on, and to whom. */
export function giftOf(task: Agreement): { color: Color; receiver: Seat } | null {
  const { wish } = task;
  const receiver = partnerOf(task);
  const isGift = wish.type === 'give' || wish.type === 'handOver' || wish.type === 'send';
  return isGift && receiver !== null ? { color: wish.color, receiver } : null;
}

/** Where a task needs pawns to stand. A pawn that treats can go on afterward. */
export function placesOf(task: Agreement): { pawn: Seat; region: Region }[] {
  const { to, wish } = task;
  if (!('region' in wish) || wish.type === 'treat') return [];
  const pawns = wish.type === 'lift' ? [wish.pawn] : [to, partnerOf(task) ?? to];
  return [...new Set(pawns)].map((pawn) => ({ pawn, region: wish.region }));
}
