import type { GameDescriptor } from './core';
import { pandemic } from './pandemic';
import { theCure } from './the-cure';

export const GAMES: GameDescriptor[] = [pandemic, theCure];

export const findGame = (name: unknown): GameDescriptor | undefined =>
  GAMES.find((game) => game.rules.name === name);
