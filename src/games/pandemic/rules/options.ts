import { z } from 'zod';
import { expansionsOf, setOf, type SetChoice } from './match-set';
import type { Options } from './state';
import { EDITIONS, SEATS } from './vocabulary';

const LEGENDARY = 7;
export const EPIDEMIC_COUNTS = [4, 5, 6, LEGENDARY] as const;

/** The fields that `setupData` and a record's `rules` share. */
export const ruleFields = {
  edition: z.literal(EDITIONS).default(2),
  consent: z.enum(['ask', 'assume']).default('assume'),
  brink: z.boolean().optional(),
  strain: z.boolean().optional(),
  mutation: z.boolean().optional(),
};

/** So that two tables with the same rules have equal options. */
export const withoutUnusedExpansions = <Choice extends SetChoice>(choice: Choice) => {
  const { brink, strain, mutation, ...rest } = choice;
  return {
    ...rest,
    ...(brink && { brink }),
    ...(strain && { strain }),
    ...(mutation && { mutation }),
  };
};

/** The options that are chosen although the edition lacks them. */
export const optionsBeyondEdition = (options: SetChoice & { epidemics?: number }): string[] =>
  options.edition === 1
    ? [...expansionsOf(options), ...(options.epidemics === LEGENDARY ? ['epidemics'] : [])]
    : [];

export const optionsSchema: z.ZodType<Options> = z
  .object({
    epidemics: z.literal(EPIDEMIC_COUNTS).default(4),
    openHands: z.boolean().optional(),
    ...ruleFields,
  })
  .superRefine((options, context) => {
    for (const option of optionsBeyondEdition(options)) {
      const subject = option === 'epidemics' ? 'a seventh epidemic' : 'this option';
      const message = `${subject} needs the second edition, but edition is 1`;
      context.addIssue({ code: 'custom', path: [option], message });
    }
  })
  .transform((options) => ({
    ...withoutUnusedExpansions(options),
    openHands: options.openHands ?? options.epidemics === 4,
  }));

export function whyNotSeats(options: Options, seats: number): string | null {
  const most = setOf(options).seats;
  if (seats <= most) return null;
  return `this game takes ${SEATS.min} to ${most} players, or ${SEATS.max} with the option brink`;
}
