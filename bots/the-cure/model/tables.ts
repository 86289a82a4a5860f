// The rules' tables, as typed arrays for the hot loops.
import { COLORS } from '../../../src/games/the-cure/rules';
import * as rules from '../../../src/games/the-cure/rules';

const { EVENTS, FACES, REGIONS, ROLES, TRACK } = rules;

const face = (name: rules.Face) => FACES.indexOf(name);
export const BIOHAZARD = face('biohazard');
export const FLY = face('fly');
export const SAIL = face('sail');
export const TREAT = face('treat');
export const SAMPLE = face('sample');
export const SAIL_TREAT = face('sail/treat');
export const SAIL_SAMPLE = face('sail/sample');
export const FLY_TREAT = face('fly/treat');
export const TREAT2 = face('treat2');
export const TREAT3 = face('treat3');
export const HELICOPTER = face('helicopter');
export const CONTAIN = face('contain');
export const CROSS = face('cross');
export const FACE_COUNT = FACES.length;

const event = (name: rules.EventId) => EVENTS.indexOf(name);
export const QUIET_NIGHT = event('quiet-night');
export const STEADY_HANDS = event('steady-hands');
export const SECOND_OPINION = event('second-opinion');
export const REMOTE_TREATMENT = event('remote-treatment');
export const FIELD_HOSPITAL = event('field-hospital');
export const COURIER = event('courier');
export const HAZMAT_SUIT = event('hazmat-suit');
export const EARLY_WARNING = event('early-warning');
export const STERILIZATION = event('sterilization');
export const AIRLIFT = event('airlift');
export const COST = Uint8Array.from(EVENTS, (name) => rules.EVENT[name].price);

export const GENERALIST = ROLES.indexOf('generalist');
export const RESEARCHER = ROLES.indexOf('researcher');
export const DISPATCHER = ROLES.indexOf('dispatcher');
export const SPECIALIST = ROLES.indexOf('containment-specialist');
export const DICE_OF = Uint8Array.from(ROLES, (role) => rules.numbersOf({ role }).dice);
export const BONUS_OF = Uint8Array.from(ROLES, rules.cureBonus);

/** By `6 * role + side`. */
export const ROLE_FACE = Uint8Array.from(ROLES.flatMap((role) => rules.facesOf(role).map(face)));
/** By `6 * color + side`. */
export const PIPS = Uint8Array.from(COLORS.flatMap((color) => rules.INFECTION_FACES[color]));

/** By face: how many steps one die is good for. */
export const STEPS_OF = Uint8Array.from(FACES, (name) => rules.TREATS_IN_A_ROW[name] ?? 1);

/** By cell: the chance that a die of its color lands there. */
export const LANDING = Float64Array.from(
  REGIONS.flatMap((region) =>
    COLORS.map((color) => rules.countOf(rules.INFECTION_FACES[color], region) / 6),
  ),
);

const spaces = [...Array(TRACK.end + 1).keys()];
export const RATE = Uint8Array.from(spaces, rules.rateAt);
export const IS_EPIDEMIC = Uint8Array.from(spaces, (at) => Number(TRACK.epidemics.includes(at)));
/** By space: how many biohazards it takes to reach the next epidemic, or the end. */
export const TO_ALARM = Uint8Array.from(spaces, (at) => rules.nextAlarm(at) - at);

const sampleCounts = [...Array(16).keys()];
const CURE_CHANCE = Float64Array.from(
  ROLES.flatMap((role) =>
    COLORS.flatMap((color) =>
      sampleCounts.map((samples) => rules.cureChance(color, samples, rules.cureBonus(role))),
    ),
  ),
);

export const cureChance = (role: number, color: number, samples: number) =>
  CURE_CHANCE[64 * role + 16 * color + samples];

/** How many sails apart two regions are. */
export function distance(from: number, to: number): number {
  const apart = from > to ? from - to : to - from;
  return apart > 3 ? 6 - apart : apart;
}
