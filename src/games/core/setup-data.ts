import { z } from 'zod';
import { areDistinct } from './lists';
import { oneOf, parse, seatSchema, type Parsed } from './schema';
import type { GameTypes, Rules, Seat } from './types';

export interface Setup<T extends GameTypes = GameTypes> {
  options: T['options'];
  /** By seat. With these or `randomRoles`, a match skips the `setup` phase. */
  roles?: T['role'][];
  randomRoles: boolean;
  starter?: Seat;
  bots: Seat[];
}

/** The numbers of players that a table with these options can have, from the lowest. */
export function seatCountsFor<T extends GameTypes>(
  rules: Rules<T>,
  options: T['options'],
): number[] {
  const { min, max } = rules.seats;
  const counts = Array.from({ length: max - min + 1 }, (_, index) => min + index);
  return counts.filter((seats) => !rules.whyNotSeats?.(options, seats));
}

/** Reads boardgame.io's `setupData`, all of which is optional. */
export function parseSetup<T extends GameTypes>(
  rules: Rules<T>,
  seats: number,
  setupData: unknown,
): Parsed<Setup<T>> {
  const { min, max } = rules.seats;
  if (!Number.isInteger(seats) || seats < min || seats > max) {
    return { error: `numPlayers: this game takes ${min} to ${max} players.` };
  }
  const options = parse(rules.options, setupData ?? {});
  if (options.error !== undefined) return options;
  const whyNot = rules.whyNotSeats?.(options.value, seats);
  if (whyNot) return { error: `numPlayers: ${whyNot}.` };

  const seat = seatSchema.max(seats - 1);
  const seating = parse(
    z.object({
      roles: z
        .array(oneOf<T['role']>(rules.rolesFor(options.value), 'a role of this game and edition'))
        .length(seats)
        .refine(areDistinct, 'two seats have the same role')
        .optional(),
      randomRoles: z.boolean().default(false),
      starter: seat
        .refine(() => rules.playersChooseStarter(options.value), 'the rules decide who starts')
        .optional(),
      bots: z.array(seat).max(seats).refine(areDistinct, 'a seat is listed twice').default([]),
    }),
    setupData ?? {},
  );
  if (seating.error !== undefined) return seating;
  return { value: { options: options.value, ...seating.value } };
}
