import { InitializeGame } from 'boardgame.io/internal';
import { createChance, type Chance, type Randomness } from '../games/core/chance';

/** Chance outside a match. boardgame.io hands out its generator only to a game. */
export function seededChance(seed: string): Chance {
  let random!: Randomness;
  const setup = (context: { random: Randomness }) => {
    random = context.random;
    return {};
  };
  InitializeGame({ game: { seed, setup }, numPlayers: 1 });
  return createChance(random, { script: {}, place: {} }, () => {});
}
