// The home page loads this, so the rules first see a new game when its page opens.
import { askToPersist } from '../persist';
import { localPath, SAVE_FORMAT, type LocalGame } from './save';
import { writeSave } from './save-store';

const randomText = (words: number) =>
  Array.from(crypto.getRandomValues(new Uint32Array(words)), (word) => word.toString(36)).join('');

/** Saves a new game on this device, and returns its id. */
export function saveNewGame({ seed = randomText(4), ...game }: LocalGame): string {
  const id = randomText(2);
  writeSave(id, {
    format: SAVE_FORMAT,
    ...game,
    seed,
    moves: [],
    savedAt: Date.now(),
    outcome: null,
  });
  askToPersist();
  return id;
}

/** Saves a new game, and returns the path at which it is played. */
export const startLocalGame = (game: LocalGame): string => localPath(saveNewGame(game));

/** The same seats and options, with fresh chance. A game from a record starts there again. */
export function rematchOf({ game, seats, solo, setupData, record, daily }: LocalGame): LocalGame {
  return { game, seats, solo, record, setupData: { ...setupData, ...(daily && { hints: true }) } };
}
