import type { AnyFact } from '../../src/games/core';

/** Whether a move brought a fact of `type` with these fields. */
export function brought<Fact extends AnyFact, Type extends Fact['type']>(
  { facts }: { facts: Fact[] },
  type: Type,
  fields: Partial<Extract<Fact, { type: Type }>> = {},
): boolean {
  const wanted = Object.entries({ ...fields, type });
  return facts.some((fact) => wanted.every(([key, value]) => Reflect.get(fact, key) === value));
}

/** The check of a statement that is kept only for stored games, and that no bot may make. */
export const retired = () => false;
