import type { z } from 'zod';
import { firstRepeat } from './lists';
import type { AnyView, Refusal } from './types';

/** What is wrong with a file. The words for `code` are in `src/records/locales`. */
export interface Diagnostic extends Refusal {
  field?: string;
}

/** What makes a record's well-formed position one that the game's parts could not lay out. */
export type Faults = Generator<Fault>;
type Fault = [field: string, code: string, params?: Diagnostic['params']];

export function* seatFaults({ players, current }: Pick<AnyView, 'players' | 'current'>): Faults {
  if (current >= players.length) yield ['current', 'noSeat', { seat: current }];
  const twice = firstRepeat(players.map(({ role }) => role));
  if (twice) yield ['players', 'roleTwice', { role: twice }];
}

export function reportFaults(faults: Iterable<Fault>, context: z.RefinementCtx): void {
  for (const [field, code, params] of faults) {
    const diagnostic: Diagnostic = { field: `position.${field}`, code, params };
    context.addIssue({ code: 'custom', message: code, params: { diagnostic } });
  }
}
