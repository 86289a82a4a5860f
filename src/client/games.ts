import { pandemicUi } from '../games/pandemic/ui';
import { theCureUi } from '../games/the-cure/ui';
import type { GameUi } from '../ui';

/** The client's one list of games. The cast is safe, as a board gets only its own game's views. */
export const GAME_UIS = [pandemicUi, theCureUi] as unknown as GameUi[];

export const findGameUi = (name: string) => GAME_UIS.find((game) => game.name === name);
