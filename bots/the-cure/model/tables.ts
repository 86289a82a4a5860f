// The rules' numbers, as typed arrays for the hot loops.
import * as rules from '../../../src/games/the-cure/rules';
import { Count } from './position';

const { COLORS, EVENT, EVENTS, FACES, REGIONS, ROLE, ROLES, TRACK } = rules;

/** The model's number for an id: its index in one of the rules' lists. */
export function indexIn<Id>(list: readonly Id[], id: Id): number {
  const index = list.indexOf(id);
  if (index < 0) throw new Error(`The bots do not know "${id}".`);
  return index;
}

const face = (name: rules.Face) => indexIn(FACES, name);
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

/** By face: how many moves one die is good for. */
export const USES_OF = Uint8Array.from(FACES, (name) => rules.TREATS_IN_A_ROW[name] ?? 1);

const byRole = (valueOf: (role: (typeof ROLE)[rules.Role]) => number) =>
  Uint8Array.from(ROLES, (id) => valueOf(ROLE[id]));
export const DICE_OF = byRole(({ numbers }) => numbers.dice);
export const CURE_BONUS = byRole(({ numbers }) => numbers.cureBonus);
export const HARMLESS_BIOHAZARDS = byRole(({ numbers }) => numbers.harmlessBiohazards);
export const GIVES_FREELY = byRole(({ givesFreely }) => Number(givesFreely ?? false));
/** By role, then side. */
export const ROLE_FACE = Uint8Array.from(ROLES.flatMap((id) => ROLE[id].faces.map(face)));

const byEvent = (valueOf: (event: (typeof EVENT)[rules.EventId]) => number) =>
  Uint8Array.from(EVENTS, (id) => valueOf(EVENT[id]));
export const PRICE = byEvent(({ price }) => price);
export const STAYS_IN_FORCE = byEvent(({ isInForce }) => Number(isInForce !== undefined));
export const SPARED_DICE = byEvent(({ sparedDice }) => sparedDice ?? 0);
export const SKIPS_INFECTION = byEvent(({ skipsInfection = false }) => Number(skipsInfection));
export const LASTS_ONE_TURN = byEvent(({ fields = {} }) =>
  Number(Object.values(fields).some((field) => field.lastsOneTurn)),
);

/** By color, then side. */
export const PIPS = Uint8Array.from(COLORS.flatMap((color) => rules.INFECTION_FACES[color]));

/** By cell: the chance that a die of its color lands there. */
export const LANDING = Float64Array.from(
  REGIONS.flatMap((region) =>
    COLORS.map((color) => rules.countOf(rules.INFECTION_FACES[color], region) / Count.Sides),
  ),
);

const spaces = [...Array(TRACK.end + 1).keys()];
export const RATE = Uint8Array.from(spaces, rules.rateAt);
export const IS_EPIDEMIC = Uint8Array.from(spaces, (at) => Number(TRACK.epidemics.includes(at)));
/** By space: how many biohazards it takes to reach the next epidemic, or the end. */
export const TO_ALARM = Uint8Array.from(spaces, (at) => rules.nextAlarm(at) - at);

/** From none to one more than there are, since a feature asks what the next sample would add. */
const SAMPLE_COUNTS = rules.DICE_PER_COLOR + 2;
const CURE_CHANCE = Float64Array.from(
  [...CURE_BONUS].flatMap((bonus) =>
    COLORS.flatMap((color) =>
      Array.from({ length: SAMPLE_COUNTS }, (_, samples) =>
        rules.cureChance(color, samples, bonus),
      ),
    ),
  ),
);

export const cureChance = (role: number, color: number, samples: number) =>
  CURE_CHANCE[(Count.Colors * role + color) * SAMPLE_COUNTS + samples];

/** How many sails apart two regions are. */
export function distance(from: number, to: number): number {
  const apart = from > to ? from - to : to - from;
  return apart > Count.Regions / 2 ? Count.Regions - apart : apart;
}
