import type { GameDescriptor } from './core';
import { pandemic } from './pandemic';

export const GAMES: GameDescriptor[] = [pandemic];

export const findGame = (name: unknown): GameDescriptor | undefined =>
  GAMES.find((game) => game.rules.name === name);
