import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import type { Weights } from '../network';
import { readWeights, weightsPath } from '../train/weights-file';
import type { Learnable } from '../types';
import { positionRate } from './rates';

const ROUNDS = 3;

/**
 * Positions scored a second, here and in another checkout, with a network of that one's size. The
 * two take turns, so that a busy spell of the machine slows both.
 */
export function compareWith(folder: string, game: string, learnable: Learnable, weights: Weights) {
  const [width] = readWeights(join(folder, weightsPath(game))).hidden;
  const measure = positionRate(learnable, weights, width);
  const command = ['run', '-s', 'bench', '--', '--game', game, '--json'];
  const rounds = Array.from({ length: ROUNDS }, () => ({
    theirs: JSON.parse(execFileSync('npm', command, { cwd: folder, encoding: 'utf8' })).perSecond
      .positions as number,
    ours: measure(),
  }));
  const ours = Math.max(...rounds.map((round) => round.ours));
  const theirs = Math.max(...rounds.map((round) => round.theirs));
  return { width, ours, theirs, ratio: Number((ours / theirs).toFixed(2)) };
}
