import type { City, Move, View } from '../../../src/games/pandemic/rules';
import type { PandemicTopics } from '../../../src/games/pandemic/talk';
import type { CardSource } from '../model/decks';
import type { Errand } from '../model/errand';
import type { Position } from '../model/layout';

// What a card's bot file can say. Seats, cities, cards and colors are the model's numbers.

/**
 * How bad it would be to draw a city's infection card: about 1 for each outbreak. It depends on the
 * roles, so a card's file is handed it and cannot import it.
 */
export type Danger = (position: Position, city: number) => number;

/** Where the jobs at the end of a journey are listed. */
export interface JobSink {
  add(errand: Errand): void;
  /** Whether a goal is about the city. */
  isSubject?(city: number): boolean;
  /** Of a mask of cards of one color, those that are worth trying in another hand. */
  worthPassing(position: Position, color: number, cards: number): number;
}

/** Where a card lists its errands, and what the planner has worked out for the position. */
export interface ErrandSink extends JobSink {
  /** Whether a city has many cubes, a station or a pawn, or a card worth passing there. */
  isTarget(city: number): boolean;
  /** Whether it is worth a card to bring `pawn` to a target. */
  isWantedAt(position: Position, pawn: number, city: number): boolean;
  /** Whether a discarded event may be taken back. */
  isRetrievable(position: Position, event: number): boolean;
  /** The roles, from the one that adds most to the score. */
  readonly rolesByWorth: readonly number[];
}

/** A move of a role or an event. Its inputs come in the order of the rules' definition. */
export interface MoveBot {
  /** The model itself pays the action or the card, and calls the hooks for a moved pawn or a new role. */
  effect(position: Position, first: number, second: number, third: number): void;
  /** The planner tries every combination of inputs that this allows. It must allow no illegal one. */
  allows?(position: Position, first: number, second: number, third: number): boolean;
  /** In place of `allows`: lists only the legal errands that are worth scoring. */
  listErrands?(position: Position, list: ErrandSink, danger: Danger): void;
  /** In place of both, for a role's move that is worth a journey: adds `journey | usingPower(…)`. */
  listJobs?(position: Position, journey: Errand, list: JobSink): void;
  /** For a move whose inputs are lists: the real move that the bot's own three numbers stand for. */
  moveFor?(position: Position, first: number, second: number, third: number): Move;
  /** How a bot's explanation tells of a role's move, made in `city`. */
  deed?(move: Move, city: City): PandemicTopics['deed'];
}

/** When to play an event in a window. */
export interface Defense {
  /** The play that `quick` and every simulated seat make now, or `NO_ERRAND`. */
  habit(position: Position, danger: Danger): Errand;
  /** The plays that are worth a search now, or a suggestion to a person. */
  options(position: Position, danger: Danger): Errand[];
}

/** One way to answer the second step of an event. */
export interface FollowUpOption {
  move: Move;
  after: Position;
}

export interface EventBot extends MoveBot {
  /** What holding the card adds to the score. The default is `WEIGHTS.event`. */
  worth?: number;
  /** Its inputs are a pawn and a city, and the mover may begin any errand with it. */
  isRoute?: boolean;
  /** Copies the event's own fields of the view. */
  read?(view: View, position: Position): void;
  /** It changes what the turn can do. Its holder plans a whole turn of his own after each play. */
  opensTurn?: boolean;
  /** An event with a defense is kept for a window. Any other is planned as part of a turn. */
  defense?: Defense;
  /** It is planned as part of a turn although it has a defense. */
  isAlsoPlanned?: boolean;
  /** Its window is the one after a cure, whose color is in `At.JustCured`. */
  followsCure?: boolean;
  /** Whether it cannot be taken back from the discards now. */
  staysDiscarded?(position: Position): boolean;
  /** While its bit is in `At.DriveEvents`: the mover's own pawn has driven to `city`. */
  onDrive?(position: Position, city: number): void;
  /** In a simulation, the part of the effect that needs cards to be drawn. */
  resolve?(position: Position, source: CardSource, danger: Danger): void;
  /** The answers to the rules' `followUp` about `cards`, with the habitual one first. */
  followUp?(decision: Position, cards: number[], danger: Danger): FollowUpOption[];
}

/** A role's own way to move a pawn for one action and no card. */
export interface Shortcut {
  /** The actions that `pawn` needs to reach `to` by the best route that begins with it. */
  cost(position: Position, pawn: number, to: number): number;
  /** Where it takes `pawn` on such a route. */
  stop(position: Position, pawn: number, to: number): number;
  move(pawn: number, to: City): Move;
}

/** A role's own flight to any city, for one action and any city card. */
export interface Flight {
  /** The nearest city from which the current seat could take it, or `NONE`. */
  origin(position: Position): number;
  /** What it changes besides the pawn, the hand and the actions left. */
  effect(position: Position): void;
  move(to: City, card: City): Move;
}

/** `seat` is the role's own. The model reads a role's numbers from the rules. */
export interface RoleBot {
  /** What the role adds to the score of a whole game in which roles can change. */
  worth?: number;
  /** Whether the power that the role has once a turn has been used. */
  hasUsedPower?(view: View): boolean;

  // These mirror the rules' hooks.
  guards?(position: Position, seat: number, city: number): boolean;
  blocks?(position: Position, seat: number, city: number, color: number): boolean;
  givesAnyCard?: boolean;
  movesAnyPawn?: boolean;
  keepsDirectFare?: boolean;
  keepsSpecimens?: boolean;
  onArrive?(position: Position, seat: number): void;
  onCure?(position: Position, seat: number): void;
  /** The seat has taken the role in mid-game. */
  onAssign?(position: Position, seat: number): void;
  onTurnBegin?(position: Position, source: CardSource): void;

  // Each of the role's moves is one of these three.
  moves?: Partial<Record<Move['name'], MoveBot>>;
  shortcut?: Shortcut;
  flight?: Flight;

  /** If `onArrive` does nothing but remove all cubes of some colors: a mask of those colors. */
  clears?(position: Position): number;
  /** For any other `onArrive`: how many cubes it would remove from a city. */
  cubesSwept?(position: Position, city: number): number;
  /** Whether one of its moves takes any card from a teammate in its city. */
  takesAnyCard?: boolean;
  /** Whether it is worth a card to bring the pawn to a city that is about to break out. */
  defendsCities?: boolean;
  /** More inputs for the network while the role is in play, by name. */
  features?: Record<string, (position: Position, seat: number) => number>;
}

/** An epidemic of Virulent Strain. */
export interface StrainBot {
  /** A lasting card's effect only sets a number, and is made again for each view that is read. */
  lasts?: boolean;
  effect(position: Position, strain: number): void;
}

/** A mutation card of the player deck. It is not called while purple is eradicated. */
export interface MutationBot {
  effect(position: Position, source: CardSource): void;
}
