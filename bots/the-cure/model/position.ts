import { EVENTS, FACE_UP_EVENTS, FACES, SEATS } from '../../../src/games/the-cure/rules';

/**
 * A game as bytes. Colors, roles, faces and events are indexes into the rules' lists, regions
 * count from 0, and a cell is one color in one region. It holds nothing that a seat cannot see.
 */
export type Position = Uint8Array;

/** The shape of the board and of a die. An enum, so that the bundler inlines the numbers. */
export const enum Count {
  Colors = 4,
  Sides = 6,
  /** One for each number that a die can show. */
  Regions = Sides,
  Cells = Colors * Regions,
}

/** In bytes. A turn with every treat, event and gift that is possible notes about 160. */
const LONGEST_PLAN = 192;

/** Where each field starts. The bundler inlines the offsets up to `Ready`, which no list moves. */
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
  Progress,
  Pending,
  /** The color of a pending cure roll. */
  Trying,

  // The fields from here to `Ready` do not tell the plans of one decision apart.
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
  /** The deck starts with `Unseen` events in no order, and goes on with the buried ones. */
  Unseen,
  DeckSize,
  PlanLength,

  /** Unspent dice, by face. */
  Ready,
  /** The face-up events, one in each slot. */
  Events = Ready + FACES.length,
  /** By event: 1 from its purchase until it runs out. */
  InForce = Events + FACE_UP_EVENTS,
  /** By seat. */
  Region = InForce + EVENTS.length,
  /** By seat, then color: the samples that the seat holds, and its dice under anyone's. */
  Held = Region + SEATS.max,
  Locked = Held + Count.Colors * SEATS.max,

  // Nor do these.
  /** By seat. */
  Role = Locked + Count.Colors * SEATS.max,
  Deck = Role + SEATS.max,
  /** The moves made since the decision: see `plan.ts`. */
  Plan = Deck + EVENTS.length,
  Size = Plan + LONGEST_PLAN,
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
}

/** What an event's slot holds in place of an event. */
export const enum Slot {
  /** Its event was bought, and chance has yet to turn up the next. */
  Bought = 254,
  Unused,
}

export const createPosition = (): Position => new Uint8Array(At.Size);
export const copy = (from: Position, to: Position): void => to.set(from);

export const cellOf = (region: number, color = 0) => Count.Colors * region + color;
export const regionOf = (cell: number) => (cell / Count.Colors) | 0;
export const colorOf = (cell: number) => cell % Count.Colors;
/** Where an outbreak in `cell` spills. */
export const nextCell = (cell: number) => (cell + Count.Colors) % Count.Cells;

export const heldAt = (seat: number, color: number) => At.Held + Count.Colors * seat + color;
export const lockedAt = (seat: number, color = 0) => At.Locked + Count.Colors * seat + color;

export const sumOfColors = (position: Position, at: number) =>
  position[at] + position[at + 1] + position[at + 2] + position[at + 3];
export const diceInRegion = (position: Position, region: number) =>
  sumOfColors(position, cellOf(region));
export const currentRegion = (position: Position) => position[At.Region + position[At.Current]];
export const currentRole = (position: Position) => position[At.Role + position[At.Current]];

/** Moves dice from one field to another. */
export function shift(position: Position, from: number, to: number, count = 1): void {
  position[from] -= count;
  position[to] += count;
}
