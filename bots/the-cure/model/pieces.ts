// Changes to a position that basic moves and cards share. They note nothing, and call no hook.
import { Source, type Inputs } from './plan';
import {
  At,
  cellOf,
  colorOf,
  currentRegion,
  heldAt,
  regionAt,
  shift,
  type Position,
} from './position';

/** The field that holds the dice of a color in the current player's region, or in the Center. */
export const fieldOf = (position: Position, source: Source, color: number) =>
  source === Source.Region ? cellOf(currentRegion(position), color) : At.Center + color;

/** Moves one die from a region to the Center. */
export const moveToCenter = (position: Position, cell: number) =>
  shift(position, cell, At.Center + colorOf(cell));

/** Returns a die from the Center to the bag for each of `colors`. */
export function clearCenter(position: Position, colors: Inputs): void {
  for (const color of colors) shift(position, At.Center + color, At.Bag + color);
}

export function movePawn(position: Position, pawn: number, region: number): void {
  position[regionAt(pawn)] = region;
}

/** Passes all of a seat's samples of a color to another. */
export function handOver(position: Position, color: number, from: number, to: number): void {
  shift(position, heldAt(from, color), heldAt(to, color), position[heldAt(from, color)]);
}
