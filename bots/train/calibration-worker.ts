import type { Weights } from '../network';
import { Search, type Model } from '../search';
import { loadModel, type Subject } from './load-model';
import { playCalibrationGame, type CalibrationTask } from './predictions';

let player: { model: Model<unknown>; search: Search<unknown> } | undefined;

/** A pool serves one game and one set of weights, so each thread builds its search once. */
export default async function play(task: CalibrationTask & Subject & { weights: Weights }) {
  if (!player) {
    const { model, settings } = await loadModel(task);
    player = { model, search: new Search(model, task.weights, settings) };
  }
  return playCalibrationGame(player.model, player.search, task);
}
