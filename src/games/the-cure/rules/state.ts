import type { Outcome, Seat } from '../../core/types';
import type { ByColor, Color } from './colors';
import type { CureTopics } from '../talk';
import type { Fact } from './facts';
import type { Move } from './moves';
import type { Difficulty, EventId, Face, Pips, Region, Role } from './vocabulary';

/* eslint-disable @typescript-eslint/no-empty-object-type -- Files in `content/` add the members. */
/** The fields of `G` that belong to one card. */
export interface CardFields {}
/** The steps that belong to one card, as keys. */
export interface CardSteps {}
/* eslint-enable @typescript-eslint/no-empty-object-type */

/** A roll showed a biohazard, or a cure roll fell short, and an event on offer could answer it. */
export type EventWindow = 'biohazard' | 'failedCure';
export type Step = 'roll' | 'actions' | EventWindow | 'over' | keyof CardSteps;

/** How far the turn has come. Dice can be spent only while `acting`. */
export type Progress = 'starting' | 'acting' | 'gave' | 'tried';

export type EndReason = 'cures' | 'track' | 'outbreaks' | 'bag';

/** Anywhere that infection dice lie, other than as samples. */
export type Place = Region | 'center' | 'cdc' | 'bag';

export interface Sample {
  color: Color;
  /** Whose die lies under it. */
  lockedBy: Seat;
}

export interface Player {
  role: Role;
  region: Region;
  samples: Sample[];
  /** Helicopters kept from the player's last turn. */
  helicopters: number;
}

export interface PlayerDie {
  face: Face;
  /** `threat` is a biohazard that has not counted yet, `lost` one that has. */
  status: 'ready' | 'spent' | 'locked' | 'threat' | 'lost';
}

export interface CureRoll {
  color: Color;
  rolls: Pips[];
}

/** Dice out of the bag and not yet rolled. */
export interface Draw {
  cause: 'infection' | 'epidemic';
  colors: Color[];
}

/** What lasts for one turn only. */
export interface Turn {
  current: Seat;
  step: Step;
  progress: Progress;
  /** Numbered in the order that `roll` threw them. */
  dice: PlayerDie[];
  /** A spent treat2 or treat3 die that still has treats, until another die is used. */
  treating: { die: number; left: number } | null;
  /** This turn's try for a cure. */
  cureRoll: CureRoll | null;
  draw: Draw | null;
}

export interface View extends Turn, CardFields {
  players: Player[];
  turn: number;
  track: number;
  outbreaks: number;
  regions: Record<Region, ByColor<number>>;
  center: ByColor<number>;
  cdc: ByColor<number>;
  bag: ByColor<number>;
  cured: Color[];
  /** Face up. */
  events: EventId[];
  /** The events that nobody has seen yet, in the order of `EVENTS`. They come up first. */
  unseenEvents: EventId[];
  /** The events that went under the deck, in the order that they will come back. */
  buriedEvents: EventId[];
  result: Outcome<EndReason> | null;
}

export interface State extends View {
  /** `unseenEvents` in their true order, top first. */
  secret: { eventDeck: EventId[] };
}

export interface Options {
  difficulty: Difficulty;
}

export interface TheCure {
  role: Role;
  options: Options;
  view: View;
  state: State;
  move: Move;
  fact: Fact;
  topics: CureTopics;
}
