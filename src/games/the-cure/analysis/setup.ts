import { z } from 'zod';
import { positionSchema } from '../record';
import { HOME, ROLES, SEATS, type CardFields, type View } from '../rules';

export const setupSchema = z.object({
  game: z.literal('the-cure'),
  rules: z.object({}).default({}),
  position: positionSchema,
});

/** The position also has those of the cards' fields that have a schema. */
export type CureSetup = z.output<typeof setupSchema> & { position: Partial<CardFields> };

export const blank = (): CureSetup =>
  setupSchema.parse({
    game: 'the-cure',
    position: { players: ROLES.slice(0, SEATS.min).map((role) => ({ role, region: HOME })) },
  });

export function setupOf(view: View): CureSetup | null {
  if (view.step !== 'roll') return null;
  const position = { ...view, eventDeck: view.buriedEvents, buried: view.buriedEvents.length };
  return setupSchema.parse({ game: 'the-cure', position });
}
