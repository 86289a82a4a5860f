import type { TFunction } from 'i18next';
import { BOT_LEVELS } from '../../../bots/types';
import type { Table } from '../../protocol';
import type { GameUi, OptionField, OptionValue } from '../../ui';

/** An option, with the place of its words. */
export interface Setting extends OptionField {
  wordsAt: string;
}

const SHARED_OPTIONS: OptionField[] = [
  { key: 'randomRoles', values: [false, true], default: false },
  { key: 'botLevel', values: BOT_LEVELS, default: BOT_LEVELS[0] },
  { key: 'hints', values: [true, false], default: true },
];

/** The keys of `setupData` in which the creator of a table has a choice. */
export const settingsOf = (game: GameUi): Setting[] =>
  [
    ...game.options.map((field) => ({
      ...field,
      wordsAt: `${game.name}:lobby.option.${field.key}`,
    })),
    ...SHARED_OPTIONS.map((field) => ({ ...field, wordsAt: `option.${field.key}` })),
  ].filter(({ values }) => values.length > 1);

export const valueAt = ({ options, setupData }: Table, { key, default: fallback }: OptionField) =>
  (options[key] ?? setupData[key] ?? fallback) as OptionValue;

export const sayValue = (t: TFunction, { wordsAt }: Setting, value: OptionValue) =>
  t(`${wordsAt}.value.${value}`);

export const titleOf = (t: TFunction, game: string) => t(`${game}:lobby.title`);
