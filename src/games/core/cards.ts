// What a role or an event of any game can add to it, and the context in which its effects run.
import { klona } from 'klona/json';
import type { z } from 'zod';
import type { Effects } from './types';

/** The union of facts that a table of their fields, by type, describes. */
export type FactOf<Facts> = { [Type in keyof Facts]: { type: Type } & Facts[Type] }[keyof Facts];

/** How a fact changes what everyone sees. */
export type Changes<View, Facts> = {
  [Type in keyof Facts]?: (view: View, fact: Facts[Type]) => void;
};

/** A field of `G` that belongs to one card. */
interface Field<Value> {
  initial: Value;
  /** Goes back to `initial` as each turn begins. */
  lastsOneTurn?: boolean;
  /** Reads it from a record's position. Without one, records leave it out. */
  schema?: z.ZodType<Value>;
}

/** What any card can add to its game. It declares the types in `CardFields` and `Facts`. */
export interface Additions<View, Facts, CardFields> {
  fields?: { [Key in keyof CardFields]?: Field<CardFields[Key]> };
  changes?: Changes<View, Facts>;
}

/** The fields of `G` that `cards` add. */
export function fieldsOf<CardFields>(
  cards: Pick<Additions<never, unknown, CardFields>, 'fields'>[],
) {
  const fields = cards.flatMap((card) =>
    Object.entries((card.fields ?? {}) as Record<string, Field<unknown>>),
  );
  const initialValues = (some: typeof fields) =>
    Object.fromEntries(some.map(([key, { initial }]) => [key, klona(initial)]));
  const recorded = fields.filter(([, { schema }]) => schema);
  return {
    atDeal: () => initialValues(fields) as CardFields,
    atTurn: () =>
      initialValues(fields.filter(([, field]) => field.lastsOneTurn)) as Partial<CardFields>,
    /** The cards' part of a record's position. */
    schemas: Object.fromEntries(
      recorded.map(([key, { schema, initial }]) => [key, schema!.default(initial)]),
    ) as object,
    write: (G: CardFields) =>
      Object.fromEntries(recorded.map(([key]) => [key, G[key as keyof CardFields]])),
  };
}

/** One function that makes a fact's basic change, and then that of each of `cards` in order. */
export function combineChanges<View, Facts>(
  basic: Changes<View, Facts>,
  cards: Pick<Additions<View, Facts, unknown>, 'changes'>[],
): (view: View, fact: FactOf<Facts>) => void {
  const tables = [basic, ...cards.map(({ changes }) => changes)];
  return (view, fact) => {
    for (const table of tables) table?.[fact.type]?.(view, fact);
  };
}

/** What a rule works with while a move is made. */
export interface Context<State, Fact> extends Omit<Effects<Fact>, 'note'> {
  G: State;
  /** Makes the fact's public change, notes the fact, and calls the hooks that it sets off. */
  enact(fact: Fact): void;
}

export const contextFactory =
  <State, Fact>(
    applyChange: (G: State, fact: Fact) => void,
    callHooks: (context: Context<State, Fact>, fact: Fact) => void,
  ) =>
  (G: State, { note, ...effects }: Effects<Fact>): Context<State, Fact> => {
    const context = {
      ...effects,
      G,
      enact(fact: Fact) {
        applyChange(G, fact);
        note(fact);
        callHooks(context, fact);
      },
    };
    return context;
  };
