// A position notes the moves that led to it, so that an after-state is also its plan. Each move
// is a byte for its name, then its inputs as numbers, in the order of its definition.
import {
  EVENT,
  eventBoughtBy,
  MOVES,
  type EventMove,
  type InputKind,
  type Move,
} from '../../../src/games/the-cure/rules';
import { At, Count, type Position } from './position';
import { indexIn } from './tables';

/**
 * The inputs of a move, as numbers. A die is given by its face, a die in a region by its cell, and
 * a list takes up the rest. `policy/moves.ts` reads each kind.
 */
export type Inputs = readonly number[];

/** The values of an input of kind `source`. */
export const enum Source {
  Region,
  Center,
}

/** Bytes below this one are inputs. */
const FIRST_MOVE = 128;
/** In place of a face: one more treat from the treat2 or treat3 die in use. */
export const SAME_DIE = FIRST_MOVE - 1;

const MOVE_NAMES = Object.keys(MOVES) as Move['name'][];

/** The byte that notes a move. */
export const moveCode = (name: Move['name']) => FIRST_MOVE + indexIn(MOVE_NAMES, name);

/** Appends a move's code, or an input of the move before it. */
export function note(position: Position, byte: number): void {
  position[At.Plan + position[At.PlanLength]++] = byte;
}

export function noteTwo(position: Position, first: number, second: number): void {
  const length = position[At.PlanLength];
  position[At.Plan + length] = first;
  position[At.Plan + length + 1] = second;
  position[At.PlanLength] = length + 2;
}

export interface PlannedMove {
  name: Move['name'];
  inputs: Partial<Record<InputKind, Inputs>>;
}

function plannedMove([code, ...numbers]: number[]): PlannedMove {
  const name = MOVE_NAMES[code - FIRST_MOVE];
  const inputs: PlannedMove['inputs'] = {};
  for (const { kind, most } of Object.values(MOVES[name].inputs)) {
    if (kind === 'payment')
      inputs[kind] = numbers.splice(0, EVENT[eventBoughtBy({ name } as EventMove)].price);
    else inputs[kind] = numbers.splice(0, most === undefined ? 1 : numbers.length);
  }
  return { name, inputs };
}

export function plannedMoves(after: Position): PlannedMove[] {
  const end = At.Plan + after[At.PlanLength];
  if (end > At.Plan + Count.PlanBytes) throw new Error('A plan is too long for its position.');
  const moves: number[][] = [];
  for (const byte of after.subarray(At.Plan, end)) {
    if (byte >= FIRST_MOVE) moves.push([]);
    moves.at(-1)!.push(byte);
  }
  return moves.map(plannedMove);
}
