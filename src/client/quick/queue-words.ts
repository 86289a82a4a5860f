import type { TFunction } from 'i18next';
import type { QuickWish } from '../../quick-protocol';
import { findGameUi } from '../games';
import { sayTable, titleOf } from '../parts/settings';

export const sayWish = (t: TFunction, { game, numPlayers, options }: QuickWish): string =>
  `${titleOf(t, game)} · ${sayTable(t, findGameUi(game)!, numPlayers, options)}`;
