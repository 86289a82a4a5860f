import { z } from 'zod';
import { noArguments, oneOf, seatSchema } from '../../core/schema';
import { colorSchema } from './colors';
import type { MoveFrom } from '../../core/types';
import { DICE_PER_COLOR, EVENT, EVENTS, FACES, MOST_DICE, REGIONS, USES } from './tables';
import type { EventId } from './tables';

const LONGEST_LIST = 2 * DICE_PER_COLOR;

export const regionSchema = z.literal(REGIONS, 'expected a region from 1 to 6');
export const faceSchema = oneOf(FACES, 'a face of a player die');

const listOf = <Item extends z.ZodType>(item: Item, most = LONGEST_LIST) =>
  z.array(item).min(1).max(most);

const die = z.int().min(0);
const color = colorSchema;
const travel = z.object({ die, to: regionSchema });
const takeOne = z.object({ die, color, from: z.enum(['region', 'center']) });
const placePawn = { pawn: seatSchema, to: regionSchema };
/** `pay` names the CDC dice that go back to the bag. */
const purchase = z.object({ pay: listOf(color) });

export const MOVE_ARGUMENTS = {
  roll: noArguments,
  reroll: z.object({ dice: listOf(die) }),
  fly: travel,
  sail: travel,
  treat: takeOne,
  sample: z.object({ die, color }),
  /** Without `die`, it spends a helicopter that was kept. */
  helicopter: z.object({ die: die.optional(), ...placePawn }),
  contain: z.object({ die, colors: listOf(color, MOST_DICE.contain) }),
  cross: takeOne,
  giveSamples: z.object({ color, to: seatSchema }),
  findCure: z.object({ color }),
  endTurn: noArguments,

  pass: noArguments,
  admit: z.object({ color }),
  putBack: z.object({ color }),

  quietNight: purchase,
  steadyHands: purchase.extend({
    dice: listOf(z.object({ die, face: faceSchema }), MOST_DICE.steadyHands),
  }),
  /** `index` counts through the cure roll. */
  secondOpinion: purchase.extend({ index: die }),
  remoteTreatment: purchase.extend({
    dice: listOf(z.object({ region: regionSchema, color }), MOST_DICE.remoteTreatment),
  }),
  fieldHospital: purchase,
  /** `colors` has an entry for each sample. */
  courier: purchase.extend({ from: seatSchema, to: seatSchema, colors: listOf(color) }),
  hazmatSuit: purchase.extend({ die }),
  earlyWarning: purchase,
  sterilization: purchase.extend({ colors: listOf(color, MOST_DICE.sterilization) }),
  airlift: purchase.extend(placePawn),
};

export type Move = MoveFrom<typeof MOVE_ARGUMENTS>;
export type MoveNamed<Name extends Move['name']> = Extract<Move, { name: Name }>;

export const EVENT_MOVES = EVENTS.map((event) => EVENT[event].move);

/** A move that spends one of the player's dice. */
export type Action = MoveNamed<(typeof USES)[number]>;
export type EventMove = MoveNamed<(typeof EVENT_MOVES)[number]>;

export const isAction = (move: Move): move is Action => USES.some((name) => name === move.name);
export const isEventMove = (move: Move): move is EventMove =>
  EVENT_MOVES.some((name) => name === move.name);

export const eventBoughtBy = (move: EventMove): EventId =>
  EVENTS.find((event) => EVENT[event].move === move.name)!;
