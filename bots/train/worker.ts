import type { Model } from '../search';
import { loadModel, type Subject } from './load-model';
import { selfPlay, type SelfPlayTask } from './self-play';

let model: Model<unknown> | undefined;

/** A pool serves one game, so each thread builds its model once. */
export default async function play(task: SelfPlayTask & Subject) {
  model ??= (await loadModel(task)).model;
  return selfPlay(model, task);
}
