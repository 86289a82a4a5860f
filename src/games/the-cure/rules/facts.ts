import type { FactOf } from '../../core/cards';
import type { Seat } from '../../core/types';
import type { Color } from './colors';
import type { CureRoll, Draw, EndReason, Place } from './state';
import type { EventId, Face, Pips, Region, Role, Use } from './vocabulary';

export interface DieFace {
  die: number;
  face: Face;
}

/** An infection die thrown onto the board. It lands in the region `pips`, or in the CDC. */
export interface InfectionRoll {
  color: Color;
  from: 'bag' | 'center';
  pips: Pips;
}

/** Who moved a pawn or infection dice, by what means, and with which die if it took one. */
export interface Cause {
  seat: Seat;
  by: Use | Role | EventId | 'cure';
  die?: number;
}

/**
 * What can happen, by type. `seat` is the player who did it, and `die` one of the turn's dice.
 * A card may add its own.
 */
export interface Facts {
  turn: { seat: Seat; number: number };
  rolled: { seat: Seat; dice: DieFace[]; by: 'roll' | 'reroll' | EventId };
  /** `track` is where the marker now stands. */
  biohazard: { seat: Seat; die: number; track: number; harmless: boolean };
  epidemic: { track: number; rate: number };
  drew: Draw;
  infected: { cause: Draw['cause'] | 'setup'; dice: InfectionRoll[] };
  infectionSkipped: object;
  outbreak: { color: Color; from: Region; to: Region; count: number; number: number };
  moved: Cause & { pawn: Seat; from: Region; to: Region };
  shifted: Cause & { color: Color; count: number; from: Place; to: Place };
  sampled: { seat: Seat; color: Color; die: number };
  /** Samples went from `seat` to `other`, by hand or by an event. */
  gave: { seat: Seat; other: Seat; color: Color; count: number };
  /** With `rerolled`, only that one of `rolls` was thrown just now. */
  cureRoll: CureRoll & { seat: Seat; bonus: number; total: number; rerolled?: number };
  cureFailed: { seat: Seat; color: Color };
  /** By seat: the samples that each gave up, and the dice that each got back. */
  cured: { seat: Seat; color: Color; samples: number[]; freed: number[] };
  /** The `paid` dice went from the CDC to the bag, and the event under the deck. */
  event: { seat: Seat; event: EventId; paid: Color[] };
  /** It takes the place of the event that was just bought. */
  eventTurnedUp: { event: EventId };
  ended: { won: boolean; reason: EndReason };
}

export type Fact = FactOf<Facts>;
