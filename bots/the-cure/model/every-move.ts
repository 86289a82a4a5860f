import { tryEveryOption } from '../planner/options';
import type { Position } from './position';

let moves = 0;
const counter = { consider: () => void moves++ };

export function tryEveryMove(decision: Position): number {
  moves = 0;
  tryEveryOption(decision, counter);
  return moves;
}
