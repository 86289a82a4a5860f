import { GAME_BOTS } from '../index';
import type { Model } from '../search';
import { selfPlay, type SelfPlayTask } from './self-play';

let model: Model<unknown> | undefined;

/** A pool serves one game, so each thread builds its model once. */
export default async function play(task: SelfPlayTask & { game: string }) {
  model ??= (await GAME_BOTS[task.game].loadLearnable()).createModel();
  return selfPlay(model, task);
}
