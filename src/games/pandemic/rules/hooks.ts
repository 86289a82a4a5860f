// The places where a card can bend a rule.
import type { Seat } from '../../core/types';
import type { City } from './board';
import type { Color } from './colors';
import type { Context } from './definitions';
import type { Why } from './refusals';
import type { View } from './state';
import type { StrainCard } from './vocabulary';

/** Any move. The exact type is made from the cards' definitions, so they cannot name it. */
type MoveOutline = { name: string; card?: string; cards?: string[]; color?: Color };

/** Where a role bends a rule. `seat` is the role's own; several roles are asked in seat order. */
export interface RoleHooks {
  /** The cities that no cube may enter. The board draws them. */
  zone?(view: View, seat: Seat): City[];
  blocksCubes?(view: View, seat: Seat, city: City, color: Color): boolean;
  /** Whether a card other than that of the city may leave this hand by sharing. */
  mayGive?(view: View, seat: Seat, card: City): boolean;
  /** Whether an action may move another's pawn. */
  mayMovePawn?(view: View, seat: Seat, pawn: Seat): boolean;
  /** Whether the journey of this name only shows the card that it would cost. */
  keepsFare?(view: View, seat: Seat, journey: string): boolean;
  /** How many of a cure's cards the role's specimens could stand for now. */
  cardsSpared?(view: View, seat: Seat, color: Color): number;
  /** At most how many more of a cure's cards the role's power could be worth this turn. For advice. */
  cardsInReach?(view: View, seat: Seat, color: Color): number;
  onTurnBegin?(context: Context, seat: Seat): void;
  /** The role's pawn has entered a city, by any means. */
  onArrive?(context: Context, seat: Seat): void;
  /** Anybody has found a cure. Eradication and the win are checked afterwards. */
  onCure?(context: Context, seat: Seat): void;
  /** The supply lacks `count` cubes that must be placed. The game is lost if it still does then. */
  onShortage?(context: Context, seat: Seat, color: Color, count: number): void;
  /** The seat has just given up the role, or taken it, in the middle of the game. */
  onLeave?(context: Context, seat: Seat): void;
  onJoin?(context: Context, seat: Seat): void;
}

/**
 * Where an event, a challenge or one of its cards bends a rule for everyone. They are asked in that
 * order, and only while they are in force.
 */
export interface TableHooks {
  /** An event or card is in force from when it acts until it runs out. The board shows it meanwhile. */
  isInForce?(view: View): boolean;
  /** The seats that the board names where it explains an event in force. */
  seatsConcerned?(view: View): Seat[];

  /** Takes the place of the track's rate. */
  infectionRate?: number;
  /** Cards that this turn's Infect step flips on top of the rate. */
  extraFlips?(view: View): number;
  /** Cubes that a flipped city gets on top of its one. */
  extraCubes?(view: View, city: City): number;
  /** What an outbreak counts on top of its one. */
  extraOutbreaks?(view: View, color: Color): number;
  extraCureCards?(view: View, color: Color): number;

  /** Whether the current player's actions may move this other pawn. */
  lendsPawn?(view: View, pawn: Seat): boolean;
  /** Why a pawn cannot leave its city by any means. */
  whyPawnHeld?(view: View, pawn: Seat): Why;
  /** Forbids a move that is otherwise legal. */
  whyForbidden?(view: View, move: MoveOutline): Why;
  /** Whether the players can win without this color's cure. */
  needsNoCure?(view: View, color: Color): boolean;
  /** The colors that a drive could usefully name. */
  driveColors?(view: View, pawn: Seat, to: City): Color[];

  /** A pawn has been driven, and its role has acted. The move may have named a color. */
  onDrive?(context: Context, pawn: Seat, color: Color | undefined): void;
  /** A city flipped in the Infect step has had its own color. */
  onInfect?(context: Context, city: City): void;
  /** An epidemic's city has had its cubes. The card acts next, and then comes the shuffle. */
  onEpidemic?(context: Context, card: StrainCard | undefined): void;
}
