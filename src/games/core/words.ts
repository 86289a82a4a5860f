import type { TFunction } from 'i18next';
import type { GameTypes, Outcome, Refusal, Seat } from './types';

/** What it takes to put a game's data into sentences. */
export interface Translator {
  /** Looks in the game's namespace first, then in `core`. */
  t: TFunction;
  nameOf(seat: Seat): string;
}

export interface Words<T extends GameTypes = GameTypes> {
  /** `null` for a fact that only the animation needs. */
  fact(fact: T['fact']): string | null;
  refusal(refusal: Refusal): string;
  outcome(outcome: Outcome): string;
  /** Any phrase of the game's locale, with the ids in `params` turned into names. */
  say(key: string, params?: object): string;
}

/** Says a value of a fact or refusal, chosen by its field's name. */
export type Namers = Record<string, (value: never) => string>;

/**
 * Fills the sentence under `key` with `params`, with ids turned into names. `params.names` names
 * the seats in place of `translator`, for a fact from a time when others held them.
 */
export function phrase(
  translator: Translator,
  namers: Namers,
  key: string,
  params: object = {},
): string {
  const { count, context, names } = params as {
    count?: number;
    context?: string;
    names?: string[];
  };
  const nameOf = (seat: Seat) => names?.[seat] ?? translator.nameOf(seat);
  const all: Namers = {
    seat: nameOf,
    other: nameOf,
    pawn: nameOf,
    color: (color: string) => translator.t(`color.${color}`),
    role: (role: string) => translator.t(`role.${role}.name`),
    ...namers,
  };
  const named = Object.entries(params).map(([field, value]) => [
    field,
    field in all && value !== null && value !== undefined ? all[field](value as never) : value,
  ]);
  // `count` and `context` choose the sentence; under `replace` no field can pass for an option.
  return translator.t(key, { count, context, replace: Object.fromEntries(named) });
}
