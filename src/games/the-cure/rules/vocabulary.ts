// The game's names and numbers. Those marked † rest on a secondary source: see docs/rules-the-cure.md.
import { SETS } from '../content/sets';
import type { ByColor } from './colors';

type ContentSet = (typeof SETS)[keyof typeof SETS];
export type Role = ContentSet['roles'][number];
export type EventId = ContentSet['events'][number];

/** The colors, supplies, roles and events of a match. No option chooses among sets so far. */
export const setOf = (): ContentSet => SETS.base;

/** Of all sets together. A match has only those of its own. */
export const ROLES = [...new Set(Object.values(SETS).flatMap((set) => set.roles))];
export const EVENTS = [...new Set(Object.values(SETS).flatMap((set) => set.events))];

export const REGIONS = [1, 2, 3, 4, 5, 6] as const;
export type Region = (typeof REGIONS)[number];
export const HOME: Region = 1;

/** The face of an infection die that sends it to the CDC, and adds nothing to a cure. */
export const CROSS = 0;
export type Pips = Region | typeof CROSS;

export const INFECTION_FACES: ByColor<readonly Pips[]> = {
  blue: [0, 1, 2, 3, 6, 6],
  yellow: [0, 2, 2, 4, 5, 5],
  black: [0, 3, 3, 3, 4, 5],
  red: [0, 1, 1, 4, 6, 6],
};

export const SEATS = { min: 2, max: 5 };
/** No set has more dice of one color. */
export const DICE_PER_COLOR = Math.max(
  ...Object.values(SETS).flatMap((set) => Object.values(set.dice)),
);
export const OPENING_DICE = 12;
/** A region holds this many dice of a color; more break out. */
export const REGION_LIMIT = 3;
export const FATAL_OUTBREAK = 8;
export const CURE_TARGET = 13;
export const FACE_UP_EVENTS = 3;

export const DIFFICULTIES = ['introductory', 'standard', 'heroic'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** † The infection track. Reaching `end` loses the game. */
export const TRACK = {
  end: 28,
  epidemics: [4, 8, 12, 16, 20, 24],
  rates: [
    { from: 0, rate: 3 },
    { from: 12, rate: 4 },
    { from: 20, rate: 5 },
  ],
  start: { introductory: 0, standard: 4, heroic: 8 } satisfies Record<Difficulty, number>,
};

/** What a player's die can be spent on. Each is also the name of the move that does it. */
export const USES = ['fly', 'sail', 'treat', 'sample', 'helicopter', 'contain', 'cross'] as const;
export type Use = (typeof USES)[number];

export const FACE_USES = {
  biohazard: [],
  fly: ['fly'],
  sail: ['sail'],
  treat: ['treat'],
  sample: ['sample'],
  'sail/treat': ['sail', 'treat'],
  'sail/sample': ['sail', 'sample'],
  'fly/treat': ['fly', 'treat'],
  treat2: ['treat'],
  treat3: ['treat'],
  helicopter: ['helicopter'],
  contain: ['contain'],
  cross: ['cross'],
} as const satisfies Record<string, readonly Use[]>;
export type Face = keyof typeof FACE_USES;
export const FACES = Object.keys(FACE_USES) as Face[];

/** The faces that are good for several treats in a row. */
export const TREATS_IN_A_ROW: Partial<Record<Face, number>> = { treat2: 2, treat3: 3 };

/** What holds for a player whose role says nothing else. */
export const BASE_NUMBERS = {
  /** † */
  dice: 5,
  /** Added to each cure roll. */
  cureBonus: 0,
  /** So many of a turn's first biohazards leave the marker where it is. */
  harmlessBiohazards: 0,
};
export type Numbers = typeof BASE_NUMBERS;
