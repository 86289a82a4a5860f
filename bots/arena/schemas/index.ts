import { z } from 'zod';
import { GAMES } from '../../../src/games';
import type { Rules } from '../../../src/games/core';
import { argumentSchema } from '../../../src/games/core/moves';
import { agentLineSchema, arenaLineSchema } from '../agents/protocol';
import { viewSchemas } from './view-schema';

const DRAFT = 'https://json-schema.org/draft/2020-12/schema';

function moveSchema({ moves }: Rules) {
  const schemas = Object.values(moves).map((move) =>
    z.object({ name: z.literal(move.name), ...argumentSchema(move).shape }),
  );
  return z.toJSONSchema(z.union(schemas));
}

/** Indented, but with each list of plain values on one line. */
const textOf = (title: string, schema: object) =>
  `${JSON.stringify({ $schema: DRAFT, title, ...schema }, null, 2)}\n`.replace(
    /\[\n[^[\]{}]*\]/g,
    (list) => list.replace(/,\n\s*/g, ', ').replace(/\n\s*/g, ''),
  );

/** The text of each file in `schemas`, by its name. */
export function schemaFiles(): Record<string, string> {
  const views = viewSchemas(GAMES.map(({ rules }) => rules.name));
  const ofGames = GAMES.flatMap(({ rules }, index) => [
    [`${rules.name}-view.schema.json`, textOf(`A seat's view of ${rules.name}`, views[index])],
    [`${rules.name}-move.schema.json`, textOf(`A move of ${rules.name}`, moveSchema(rules))],
  ]);
  const lineSchema = (schema: z.ZodType) => z.toJSONSchema(schema, { io: 'input' });
  return {
    ...Object.fromEntries(ofGames),
    'arena-line.schema.json': textOf('A line from the arena', lineSchema(arenaLineSchema)),
    'agent-line.schema.json': textOf('A line from an agent', lineSchema(agentLineSchema)),
  };
}
