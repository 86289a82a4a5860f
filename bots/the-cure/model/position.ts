import { EVENTS, FACE_UP_EVENTS, FACES, SEATS } from '../../../src/games/the-cure/rules';

/**
 * A game as bytes. Colors, roles, faces and events are indexes into the rules' lists, regions
 * count from 0, and a cell is one color in one region. It holds nothing that a seat cannot see.
 */
export type Position = Uint8Array;

/** Sizes that no card changes. An enum, so that the bundler inlines the numbers. */
export const enum Count {
  Colors = 4,
  Sides = 6,
  /** One for each number that a die can show. */
  Regions = Sides,
  Cells = Colors * Regions,
  SeatBytes = 2 + 2 * Colors,
  /** A turn with every treat, event and gift that is possible notes under 110. */
  PlanBytes = 112,
}

/** Where each field starts. The bundler inlines the offsets before `Ready`, which no list moves. */
export enum At {
  /** Infection dice, by cell. The next four fields go by color. */
  Cells = 0,
  Center = Cells + Count.Cells,
  Cdc = Center + Count.Colors,
  Bag = Cdc + Count.Colors,
  Cured = Bag + Count.Colors,
  /** What remains of the treat2 or treat3 die in use. */
  TreatsLeft = Cured + Count.Colors,
  Helicopters,
  /** Of the events in force: how many skip this turn's draw, and how many dice they spare. */
  SkipsInfection,
  SparedDice,
  Progress,
  Pending,
  /** The color of a pending cure roll. */
  Trying,
  Seats,
  Current,
  Turn,
  Track,
  Outbreaks,
  /** How many more of this turn's biohazards would leave the marker where it is. */
  HarmlessLeft,
  Status,
  /** A player who could give samples out of turn is keeping them, so no plan may count on them. */
  GiftWithheld,
  /** No plan of this turn may move another's pawn or fetch another's samples. */
  LeavesOthers,
  /** The dice that a plan has left unspent and does not keep. Only the talk reads it. */
  GivenUp,
  /** No reroll is wanted for its own sake, so none may put off a task. Only the talk reads it. */
  Hurried,
  /** The deck starts with `Unseen` events in no order, and goes on with the buried ones. */
  Unseen,
  DeckSize,
  /** The moves made since the decision: see `plan.ts`. */
  PlanLength,
  Plan,

  /** The first seat's fields. Each further seat's follow, `Count.SeatBytes` later. */
  Role = Plan + Count.PlanBytes,
  Region,
  /** By color: the samples that the seat holds, and its dice under anyone's. */
  Held,
  Locked = Held + Count.Colors,

  /** Unspent dice, by face. */
  Ready = Role + Count.SeatBytes * SEATS.max,
  /** The face-up events, one in each slot. */
  Events = Ready + FACES.length,
  /** By event: 1 from its purchase until it runs out. */
  InForce = Events + FACE_UP_EVENTS,
  Deck = InForce + EVENTS.length,
  Size = Deck + EVENTS.length,
}

export const enum Progress {
  Acting,
  Gave,
  Tried,
}

/** The chance that an after-state waits for. */
export const enum Pending {
  Nothing,
  Reroll,
  Cure,
  Infection,
  /** No plan ends in this: the turn's first roll is still to come. */
  Roll,
}

/** What an event's slot holds in place of an event. */
export const enum Slot {
  /** Its event was bought, and chance has yet to turn up the next. */
  Bought = 254,
  Unused,
}

export const createPosition = (): Position => new Uint8Array(At.Size);
export const copy = (from: Position, to: Position): void => to.set(from);

export const cellOf = (region: number, color: number) => Count.Colors * region + color;
export const regionOf = (cell: number) => (cell / Count.Colors) | 0;
export const colorOf = (cell: number) => cell % Count.Colors;
/** Where an outbreak in `cell` spills. */
export const nextCell = (cell: number) => (cell + Count.Colors) % Count.Cells;

export const roleAt = (seat: number) => At.Role + Count.SeatBytes * seat;
export const regionAt = (seat: number) => At.Region + Count.SeatBytes * seat;
export const heldAt = (seat: number, color: number) => At.Held + Count.SeatBytes * seat + color;
export const lockedAt = (seat: number, color: number) => At.Locked + Count.SeatBytes * seat + color;

export const sumOfColors = (position: Position, at: number) =>
  position[at] + position[at + 1] + position[at + 2] + position[at + 3];
/** Sums one of a seat's fields over all seats, given the first seat's offset. */
export function sumOfSeats(position: Position, at: number): number {
  let sum = 0;
  for (let seat = 0; seat < position[At.Seats]; seat++)
    sum += position[at + Count.SeatBytes * seat];
  return sum;
}

export const diceInRegion = (position: Position, region: number) =>
  sumOfColors(position, cellOf(region, 0));
/** The seat whose turn comes `wait` turns from now, for a wait of up to one round. */
export function seatAfter(position: Position, wait: number): number {
  const seat = position[At.Current] + wait;
  return seat < position[At.Seats] ? seat : seat - position[At.Seats];
}

export const currentRegion = (position: Position) =>
  position[At.Region + Count.SeatBytes * position[At.Current]];
export const currentRole = (position: Position) =>
  position[At.Role + Count.SeatBytes * position[At.Current]];

/** Moves dice from one field to another. */
export function shift(position: Position, from: number, to: number, count = 1): void {
  position[from] -= count;
  position[to] += count;
}
