import { readFileSync } from 'node:fs';
import type { Weights } from '../network';
import { writeWhole } from './checkpoint';

export const weightsPath = (game: string) => `bots/${game}/weights.generated.json`;

export const readWeights = (path: string): Weights => JSON.parse(readFileSync(path, 'utf8'));

export const writeWeights = (path: string, weights: Weights) =>
  writeWhole(path, `${JSON.stringify(weights, null, 2)}\n`);
