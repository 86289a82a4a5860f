import { readFileSync } from 'node:fs';
import type { Weights } from '../network';
import { writeAtomically } from './write-atomically';

export const weightsPath = (game: string) => `bots/${game}/weights.generated.json`;

export const readWeights = (path: string): Weights => JSON.parse(readFileSync(path, 'utf8'));

export const writeWeights = (path: string, weights: Weights) =>
  writeAtomically(path, `${JSON.stringify(weights, null, 2)}\n`);
