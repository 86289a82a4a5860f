// The game's numbers. Tables marked † rest on a secondary source: see docs/rules-the-cure.md.
import type { ByColor } from './colors';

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
export const DICE_PER_COLOR = 12;
export const OPENING_DICE = 12;
/** A region holds this many dice of a color; more break out. */
export const REGION_LIMIT = 3;
export const FATAL_OUTBREAK = 8;
export const CURE_TARGET = 13;
export const SCIENTIST_BONUS = 2;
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

/** † How many dice each role has, and their six faces. */
export const ROLE_DICE = {
  generalist: { count: 7, faces: ['biohazard', 'fly', 'sail', 'treat', 'treat', 'sample'] },
  scientist: {
    count: 5,
    faces: ['biohazard', 'sail', 'treat', 'sample', 'sail/treat', 'sail/sample'],
  },
  researcher: { count: 5, faces: ['biohazard', 'sail', 'treat', 'treat', 'sample', 'sail/sample'] },
  medic: { count: 5, faces: ['biohazard', 'fly', 'sample', 'treat2', 'treat3', 'sail/treat'] },
  dispatcher: {
    count: 5,
    faces: ['biohazard', 'fly', 'sample', 'treat', 'fly/treat', 'helicopter'],
  },
  'containment-specialist': {
    count: 5,
    faces: ['biohazard', 'fly', 'sail', 'treat', 'sample', 'contain'],
  },
  'contingency-planner': {
    count: 5,
    faces: ['biohazard', 'fly', 'treat', 'sample', 'sail/treat', 'cross'],
  },
} as const satisfies Record<string, { count: number; faces: readonly Face[] }>;
export type Role = keyof typeof ROLE_DICE;
export const ROLES = Object.keys(ROLE_DICE) as Role[];

/** † Each event's cost in CDC dice, and the move that buys it. */
export const EVENT = {
  'quiet-night': { cost: 3, move: 'quietNight' },
  'steady-hands': { cost: 3, move: 'steadyHands' },
  'second-opinion': { cost: 2, move: 'secondOpinion' },
  'remote-treatment': { cost: 2, move: 'remoteTreatment' },
  'field-hospital': { cost: 2, move: 'fieldHospital' },
  courier: { cost: 2, move: 'courier' },
  'hazmat-suit': { cost: 1, move: 'hazmatSuit' },
  'early-warning': { cost: 1, move: 'earlyWarning' },
  sterilization: { cost: 1, move: 'sterilization' },
  airlift: { cost: 1, move: 'airlift' },
} as const;
export type EventId = keyof typeof EVENT;
export const EVENTS = Object.keys(EVENT) as EventId[];

/** † The most dice that one such move may name. */
export const MOST_DICE = { contain: 3, steadyHands: 3, remoteTreatment: 2, sterilization: 4 };
