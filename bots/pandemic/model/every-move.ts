import { ErrandList } from '../planner/errands';
import { createPosition, type Position } from './layout';
import { perform } from './perform';

const list = new ErrandList();
const child = createPosition();

/** An errand counts as one move, though the real rules may take four for it. */
export function tryEveryMove(decision: Position): number {
  list.listActions(decision);
  for (let index = 0; index < list.size; index++) {
    child.set(decision);
    perform(child, list.errands[index]);
  }
  return list.size;
}
