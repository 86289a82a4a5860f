import { pandemicUi } from '../games/pandemic/ui';
import { theCureUi } from '../games/the-cure/ui';
import type { GameUi } from '../ui';

/** The lobby treats every game alike, and hands each board only its own game's views. */
export const GAME_UIS = [pandemicUi, theCureUi] as unknown as GameUi[];

export const findGameUi = (name: string) => GAME_UIS.find((game) => game.name === name);
