import type { TFunction } from 'i18next';
import { BOT_LEVELS } from '../../../bots/types';
import type { TableInfo } from '../../protocol';
import type { GameUi, OptionField, OptionValue, TableChoices } from '../../ui';
import { sayDuration } from '../time';

/** An option, with the i18next key under which its words are. */
export interface Setting extends OptionField {
  wordsAt: string;
}

export type Options = Record<string, OptionValue>;

export const AWAY_LIMIT = { key: 'awayMinutes', values: [2, 10, 60], default: 10 };

const SHARED_OPTIONS: OptionField[] = [
  { key: 'randomRoles', values: [false, true], default: false },
  { key: 'botLevel', values: BOT_LEVELS, default: BOT_LEVELS[0] },
  { key: 'hints', values: [true, false], default: true },
  AWAY_LIMIT,
];

/** The keys of `setupData` in which the creator of a table has a choice. */
export const settingsOf = (game: GameUi): Setting[] =>
  [
    ...game.options.map((field) => ({
      ...field,
      wordsAt: `${game.name}/lobby:option.${field.key}`,
    })),
    ...SHARED_OPTIONS.map((field) => ({ ...field, wordsAt: `option.${field.key}` })),
  ].filter(({ values }) => values.length > 1);

/** A game's own options, for a table that is opened with no form. */
export const defaultsOf = (game: GameUi) =>
  Object.fromEntries(game.options.map((field) => [field.key, field.default]));

/** A game's difficulty is its first option. */
export const difficultyOf = (game: GameUi) => settingsOf(game)[0];

/** The keys of the add-ons that `options` turn on. */
export const addOnsIn = (game: GameUi, options: object = {}): string[] =>
  game.options.flatMap(({ key, isAddOn }) => (isAddOn && Reflect.get(options, key) ? [key] : []));

export const sayAddOns = (t: TFunction, game: GameUi, keys: string[]): string =>
  keys.map((key) => t(`${game.name}/lobby:option.${key}.label`)).join(' + ');

/** Why a table cannot have these choices together, if it cannot. */
export function sayConflict(t: TFunction, game: GameUi, choices: TableChoices): string | null {
  const conflict = game.conflictIn?.(choices);
  return conflict ? t(`${game.name}/lobby:conflict.${conflict}`) : null;
}

/** Those of `stored` that the game still offers. */
export const offeredOptions = (game: GameUi, stored: Record<string, unknown>): Options =>
  Object.fromEntries(
    settingsOf(game).flatMap(({ key, values }) =>
      values.filter((value) => value === stored[key]).map((value) => [key, value]),
    ),
  );

export const seatCounts = ({ seats: { min, max } }: GameUi) =>
  Array.from({ length: max - min + 1 }, (_, index) => min + index);

export function valueAt({ options, setupData, awayMinutes }: TableInfo, field: OptionField) {
  const values: Record<string, unknown> = { ...setupData, ...options, awayMinutes };
  return (values[field.key] ?? field.default) as OptionValue;
}

export const sayValue = (t: TFunction, { key, wordsAt }: Setting, value: OptionValue) =>
  key === AWAY_LIMIT.key
    ? sayDuration(Number(value) * 60_000, 'short')
    : t(`${wordsAt}.value.${value}`);

/** A table's difficulty, add-ons and size, in one line. */
export function sayTable(t: TFunction, game: GameUi, players: number, options: object): string {
  const difficulty = difficultyOf(game);
  return [
    t('setting', {
      label: t(`${difficulty.wordsAt}.label`),
      value: sayValue(t, difficulty, Reflect.get(options, difficulty.key)),
    }),
    sayAddOns(t, game, addOnsIn(game, options)),
    t('playerCount', { count: players }),
  ]
    .filter(Boolean)
    .join(' · ');
}

export const titleOf = (t: TFunction, game: string) => t(`${game}/lobby:title`);
