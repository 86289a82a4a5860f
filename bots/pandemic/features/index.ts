import type { Position } from '../model/layout';
import { score } from '../score/score';
import { describeAnswers } from './answers';
import { describeCities } from './cities';
import { describeCures } from './cures';
import { describeExpansion } from './expansion';
import { describeGame } from './game';
import { describeSeats } from './seats';

/** Each part reads what the score and the parts before it have worked out. */
export function features(position: Position, out: Float32Array): number {
  const logit = score(position);
  describeGame(position, out);
  describeSeats(position, out);
  describeCities(position, out);
  describeAnswers(position, out);
  describeCures(position, out);
  describeExpansion(position, out);
  return logit;
}
