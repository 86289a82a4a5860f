import { GAME_BOTS } from '../index';

export interface Subject {
  game: string;
  /** Whether the games are those of its expansion. */
  expansion: boolean;
}

/** `features` is set if only their weights may change. */
export async function loadModel({ game, expansion }: Subject) {
  const learnable = await GAME_BOTS[game].loadLearnable();
  if (!expansion) return { model: learnable.createModel(), settings: learnable.settings };
  if (!learnable.expansion) throw new Error(`${game} has no expansion.`);
  const { createModel, features } = learnable.expansion;
  return { model: createModel(), settings: learnable.settings, features };
}
