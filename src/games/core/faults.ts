import type { z } from 'zod';
import { firstRepeat } from './lists';
import type { AnyView } from './types';

/** What makes a record's well-formed position one that the game's parts could not lay out. */
export type Faults = Generator<[field: string, message: string]>;

export function* seatFaults({ players, current }: Pick<AnyView, 'players' | 'current'>): Faults {
  if (current >= players.length) yield ['current', `there is no seat ${current}`];
  const twice = firstRepeat(players.map(({ role }) => role));
  if (twice) yield ['players', `two players have the role "${twice}"`];
}

export function reportFaults(faults: Faults, context: z.RefinementCtx): void {
  for (const [field, message] of faults) {
    context.addIssue({ code: 'custom', message: `position.${field}: ${message}` });
  }
}
