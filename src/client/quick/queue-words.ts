import type { TFunction } from 'i18next';
import type { QuickWish } from '../../protocol';
import type { OptionValue } from '../../ui';
import { findGameUi } from '../games';
import { difficultyOf, sayValue, titleOf } from '../parts/settings';

export function sayWish(t: TFunction, { game, numPlayers, options }: QuickWish): string {
  const difficulty = difficultyOf(findGameUi(game)!);
  return t('quick.wish', {
    game: titleOf(t, game),
    label: t(`${difficulty.wordsAt}.label`),
    value: sayValue(t, difficulty, options[difficulty.key] as OptionValue),
    players: t('playerCount', { count: numPlayers }),
  });
}
