import type { Seat } from '../../core/types';
import type { Color } from './colors';
import type { Draw, EndReason, Place } from './state';
import type { EventId, Face, Pips, Region } from './tables';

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

/** What moved infection dice from one place to another. */
export type Mover =
  | 'treat'
  | 'contain'
  | 'cross'
  | 'containment-specialist'
  | 'field-hospital'
  | 'remote-treatment'
  | 'sterilization'
  | 'cure';

/** What happened, in order. `seat` is the player who did it, and `die` one of the turn's dice. */
export type Fact =
  | { type: 'turn'; seat: Seat; number: number }
  | {
      type: 'rolled';
      seat: Seat;
      dice: DieFace[];
      by: 'roll' | 'reroll' | 'hazmat-suit' | 'steady-hands';
    }
  /** `track` is where the marker now stands. The Generalist's first one is `harmless`. */
  | { type: 'biohazard'; seat: Seat; die: number; track: number; harmless: boolean }
  | { type: 'epidemic'; track: number; rate: number }
  | ({ type: 'drew' } & Draw)
  | { type: 'putBack'; color: Color }
  | { type: 'infected'; cause: Draw['cause'] | 'setup'; dice: InfectionRoll[] }
  | { type: 'infectionSkipped' }
  | { type: 'outbreak'; color: Color; from: Region; to: Region; count: number; number: number }
  | {
      type: 'moved';
      seat: Seat;
      pawn: Seat;
      from: Region;
      to: Region;
      by: 'fly' | 'sail' | 'helicopter' | 'airlift';
      die?: number;
    }
  | {
      type: 'shifted';
      seat: Seat;
      color: Color;
      count: number;
      from: Place;
      to: Place;
      by: Mover;
      die?: number;
    }
  | { type: 'sampled'; seat: Seat; color: Color; die: number }
  /** Samples went from `seat` to `other`, by hand or by Courier. */
  | { type: 'gave'; seat: Seat; other: Seat; color: Color; count: number }
  | { type: 'helicoptersKept'; seat: Seat; count: number }
  /** With `rerolled`, only that one of `rolls` was thrown just now. */
  | {
      type: 'cureRoll';
      seat: Seat;
      color: Color;
      rolls: Pips[];
      bonus: number;
      total: number;
      rerolled?: number;
    }
  | { type: 'cureFailed'; seat: Seat; color: Color }
  /** By seat: the samples that each gave up, and the dice that each got back. */
  | { type: 'cured'; seat: Seat; color: Color; samples: number[]; freed: number[] }
  /** The `paid` dice went from the CDC to the bag. */
  | { type: 'event'; seat: Seat; event: EventId; paid: Color[] }
  | { type: 'eventTurnedUp'; event: EventId }
  | { type: 'ended'; won: boolean; reason: EndReason };
