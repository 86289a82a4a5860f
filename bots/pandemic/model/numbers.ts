import { CUBES_PER_CITY, highest, type Numbers } from '../../../src/games/pandemic/rules';
import { At, type Position } from './layout';
import { isCured } from './position';

/** A challenge may add one to a role's number. */
export const MOST_CARDS_TO_CURE = highest('cardsToCure') + 1;

/** This many specimens stand for `CARDS_SPARED` cards of a cure. */
export const SPECIMENS_FOR_CURE = 3;
const CARDS_SPARED = 2;

export function setNumbers(position: Position, seat: number, numbers: Numbers): void {
  position[At.Actions + seat] = numbers.actions;
  position[At.HandLimit + seat] = numbers.handLimit;
  position[At.CardsToCure + seat] = numbers.cardsToCure;
  position[At.CubesTreated + seat] = numbers.cubesTreated;
  position[At.CardsToBuild + seat] = numbers.cardsToBuild;
}

export const actionsPerTurn = (position: Position, seat: number): number =>
  position[At.Actions + seat];

export const handLimit = (position: Position, seat: number): number =>
  position[At.HandLimit + seat];

export const isOverHandLimit = (position: Position, seat: number): boolean =>
  position[At.HandSize + seat] > handLimit(position, seat);

export const specimensOf = (position: Position, seat: number, color: number): number =>
  position[At.KeepsSpecimens] & (1 << seat) ? position[At.Specimens + color] : 0;

/** A cure always uses the specimens if it can, since they go back anyway. */
export const curesWithSpecimens = (position: Position, seat: number, color: number): boolean =>
  specimensOf(position, seat, color) >= SPECIMENS_FOR_CURE;

export const cardsToCure = (position: Position, seat: number, color: number): number =>
  position[At.CardsToCure + seat] +
  position[At.ExtraCards + color] -
  (curesWithSpecimens(position, seat, color) ? CARDS_SPARED : 0);

/** The most cubes of `color` that one action of `seat`'s removes. */
export const cubesTreated = (position: Position, seat: number, color: number): number =>
  isCured(position, color) ? CUBES_PER_CITY : position[At.CubesTreated + seat];

export const buildsForFree = (position: Position, seat: number): boolean =>
  position[At.CardsToBuild + seat] === 0;
