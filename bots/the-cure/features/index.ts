import type { Position } from '../model/position';
import { score } from '../score/score';
import { describeBoard } from './board';
import { describeCures } from './cures';
import { describeDice } from './dice';
import { describeEvents, describeGame } from './game';
import { Start } from './layout';
import { describeSeats } from './seats';

export const FEATURE_NAMES = Start.names;

/** Each part reads what the score and the parts before it have worked out. */
export function features(position: Position, out: Float32Array): number {
  const logit = score(position);
  describeGame(position, out);
  describeEvents(position, out);
  describeBoard(position, out);
  describeDice(position, out);
  describeSeats(position, out);
  describeCures(position, out);
  return logit;
}
