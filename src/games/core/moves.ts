import { z } from 'zod';
import type { AnyMove, AnyView, Seat } from './types';

/**
 * What shared code may know of a game's move.
 * - `passes`: lets a window go by. A clock or a seat's setting may make it automatically.
 * - `accepts`, `declines`: answers a request for consent.
 * - `withdraws`: takes one's own request for consent back.
 * - `aside`: never spoils another seat's decision. See `Effects.aside`.
 * - `anonymous`: making it gives a secret away, so the others are not told who did.
 */
export type Trait = 'passes' | 'accepts' | 'declines' | 'withdraws' | 'aside' | 'anonymous';

/** One argument of a move. */
export interface Input<View = AnyView, Value = unknown, Kind extends string = string> {
  /** What is chosen, such as a city or a pawn. A board has one picker for each kind. */
  kind: Kind;
  schema: z.ZodType<Value>;
  /**
   * The values that `legalMoves` tries, given the inputs `chosen` before this one. It may hold
   * illegal ones. `undefined` leaves the argument out.
   */
  choices(view: View, seat: Seat, chosen: Record<string, unknown>): readonly Value[];
}

export type Inputs<View = AnyView> = Record<string, Input<View>>;

/** What the core reads of a move. Each game adds its costs, refusals and effects. */
export interface MoveDefinition<View = AnyView> {
  name: string;
  inputs: Inputs<View>;
  /** The boardgame.io stages that may ever allow it. A stage hides all other moves. */
  stages: readonly string[];
  traits?: readonly Trait[];
}

type ValueOf<Input> = Input extends { schema: z.ZodType<infer Value> } ? Value : never;
type OptionalKeys<I> = {
  [Key in keyof I]: undefined extends ValueOf<I[Key]> ? Key : never;
}[keyof I];

/** The arguments that a set of inputs describes. */
export type ArgumentsOf<I> = { [Key in Exclude<keyof I, OptionalKeys<I>>]: ValueOf<I[Key]> } & {
  [Key in OptionalKeys<I>]?: ValueOf<I[Key]>;
};

/** The same type, which the compiler's messages then spell out as one object. */
type Flat<T> = { [Key in keyof T]: T[Key] } & {};

/** The union of moves that a union of definitions describes. */
export type MoveOf<Definition> = Definition extends { name: infer Name; inputs: infer I }
  ? Flat<{ name: Name } & ArgumentsOf<I>>
  : never;

export const argumentSchema = ({ inputs }: Pick<MoveDefinition<never>, 'inputs'>) =>
  z.object(Object.fromEntries(Object.entries(inputs).map(([key, { schema }]) => [key, schema])));

/** Every combination of the inputs' choices, legal or not. The last input varies fastest. */
export function candidatesOf<View>(
  { name, inputs }: MoveDefinition<View>,
  view: View,
  seat: Seat,
): AnyMove[] {
  let moves = [{ name }];
  for (const [key, input] of Object.entries(inputs)) {
    moves = moves.flatMap((move) =>
      input
        .choices(view, seat, move)
        .map((value) => (value === undefined ? move : { ...move, [key]: value })),
    );
  }
  return moves;
}

export const byName = <Definition extends { name: string }>(definitions: readonly Definition[]) =>
  Object.fromEntries(definitions.map((definition) => [definition.name, definition]));

type MoveTable = { moves: Partial<Record<string, MoveDefinition<never>>> };

/** The names of the moves that each stage allows. */
export function stagesOf({ moves }: MoveTable): Record<string, string[]> {
  const stages: Record<string, string[]> = {};
  for (const [name, definition] of Object.entries(moves)) {
    for (const stage of definition!.stages) (stages[stage] ??= []).push(name);
  }
  return stages;
}

export const hasTrait = ({ moves }: MoveTable, { name }: AnyMove, trait: Trait): boolean =>
  moves[name]?.traits?.includes(trait) ?? false;

/** The game's move with `trait`, if it has one. None of these takes an argument. */
export function moveWith(
  rules: MoveTable,
  trait: 'passes' | 'accepts' | 'declines' | 'withdraws',
): AnyMove | null {
  const name = Object.keys(rules.moves).find((name) => hasTrait(rules, { name }, trait));
  return name ? { name } : null;
}
