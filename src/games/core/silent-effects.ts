import type { Chance } from './chance';
import type { Effects } from './types';

const ignore = () => {};

function noChance(): never {
  throw new Error('This move calls for chance, and none was given.');
}

/** Effects for running the rules outside any match: no fact is kept. */
export const silentEffects = (
  chance: Chance = { shuffle: noChance, pick: noChance },
): Effects<unknown> => ({ chance, note: ignore, reveal: ignore, aside: ignore });
