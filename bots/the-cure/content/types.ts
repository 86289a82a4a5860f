// What a role or an event tells the bots. Its numbers are read from the rules, not repeated here.
import type { Move, Use, View } from '../../../src/games/the-cure/rules';
import type { Random } from '../../search';
import type { Inputs, Source } from '../model/plan';
import type { Position } from '../model/position';

/**
 * Where in a plan a move's `options` are tried.
 * - `any`: between any two moves, like an action.
 * - `first`: before the first action. For a move that pays through the actions after it.
 * - `leftover`: after the best plan's last action, and then the plan goes on.
 * - `last`: as a finished plan's last addition, if that improves it.
 */
export type Timing = 'any' | 'first' | 'leftover' | 'last';

/**
 * A move that a card adds. Its inputs leave out its cost: the die, or the payment. Most moves need
 * only `options` and `effect`. The `to...` hooks offer one as a way to an aim that the planner has.
 */
export interface MoveBot {
  /** The inputs that are worth trying. Asked only if the cost can be paid. */
  options?(position: Position): readonly Inputs[];
  /** The default is `any`. */
  timing?: Timing;
  /** The effect, once the cost is paid. An event that stays in force is already marked so. */
  effect?(position: Position, inputs: Inputs): void;

  /** Takes the current player to a region. */
  toTravel?(position: Position, region: number): Inputs;
  /** Removes one die from the current player's region, or from the Center. */
  toRemove?(color: number, source: Source): Inputs;
  /** Empties the Center, with `sparing` as in `colorsToClear`. Null if it would return no die. */
  toClear?(position: Position, sparing: boolean): Inputs | null;
  /** Passes the current player's samples of a color to a seat that is out of reach. */
  toGive?(position: Position, color: number, to: number): Inputs;
  /** Takes any pawn to a region. */
  toLift?(pawn: number, region: number): Inputs;
  /** Brings the current player another's samples of a color. */
  toFetch?(position: Position, color: number, from: number): Inputs;
}

/** Each hook is called for the current player's role only, but for `giftOutOfTurn`. */
export interface RoleBot {
  /** The uses of its special faces. */
  moves?: Partial<Record<Use, MoveBot>>;
  /** What the player does as the turn begins, and the real move for it, if it takes one. */
  beforeRoll?(position: Position): void;
  moveBeforeRoll?(position: Position): Move | null;
  onArrive?(position: Position): void;
  /** The unspent dice are about to be given up. */
  onActionsEnd?(position: Position): void;
  /** The color whose samples `seat` should hand to the current player now, or -1. */
  giftOutOfTurn?(position: Position, seat: number): number;
}

export interface CureRoll {
  color: number;
  /** With the role's bonus. */
  total: number;
  lowest: number;
}

export interface EventBot extends MoveBot {
  /** While it is in force: the current player has entered a region. */
  onArrive?(position: Position): void;
  /** While it is in force: takes the dice that it spares out of `drawn`, a list of colors. */
  onDraw?(position: Position, drawn: number[]): void;
  /** The move for each step that it adds to a turn. */
  steps?: Partial<Record<View['step'], (position: Position, view: View) => Move>>;

  /** For an event that answers a roll: its inputs, against the roll in `view`. */
  answer?(view: View): Inputs;
  /** Returns how many biohazards remain after it. It is bought whenever it can be. */
  onBiohazards?(position: Position, biohazards: number, random: Random): number;
  /** Returns the roll's new total. It is bought if its `chance` of a cure is worth its price. */
  onFailedCure?: {
    chance(roll: CureRoll): number;
    retry(roll: CureRoll, random: Random): number;
  };
}
