import { GAME_BOTS } from '../index';
import type { Weights } from '../network';
import { Search, type Model } from '../search';
import { playCalibrationGame, type CalibrationTask } from './predictions';

let player: { model: Model<unknown>; search: Search<unknown> } | undefined;

/** A pool serves one game and one set of weights, so each thread builds its search once. */
export default async function play(task: CalibrationTask & { game: string; weights: Weights }) {
  if (!player) {
    const { createModel, settings } = await GAME_BOTS[task.game].loadLearnable();
    const model = createModel();
    player = { model, search: new Search(model, task.weights, settings) };
  }
  return playCalibrationGame(player.model, player.search, task);
}
