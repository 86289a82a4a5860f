import { tryEveryStep } from './options';
import type { State } from './state';

let moves = 0;
const counter = { consider: () => void moves++ };

export function tryEveryMove(decision: State): number {
  moves = 0;
  tryEveryStep(decision, counter);
  return moves;
}
