// The things that a move can ask for. The board's picker has a field for each kind that needs one.
import { z } from 'zod';
import type { Input as CoreInput } from '../../core/moves';
import { oneOf, seatSchema } from '../../core/schema';
import type { Seat } from '../../core/types';
import { COLORS, type Color } from './colors';
import type { DieFace } from './facts';
import { listDice, sum } from './queries';
import { whyDieUnusable } from './refusals';
import type { Place, View } from './state';
import { DICE_PER_COLOR, FACES, REGIONS, setOf, type Region, type Use } from './vocabulary';

/** What an input of each kind holds. No move has two of one kind. */
export interface InputValues {
  /** The CDC dice that go back to the bag. */
  payment: Color[];
  /** The die that an action spends. */
  die: number | undefined;
  /** Unspent dice. */
  dice: number[];
  /** Unspent dice, with a new face for each. */
  faces: DieFace[];
  /** A die whose biohazard has yet to count. */
  threat: number;
  /** An index into the cure roll. */
  cureDie: number;
  pawn: Seat;
  destination: Region;
  color: Color;
  /** Where the die of that `color` lies: in the mover's region, or in the Center. */
  source: 'region' | 'center';
  /** Each of these three has an entry for each die. */
  centerDice: Color[];
  regionDice: { region: Region; color: Color }[];
  samples: Color[];
  sender: Seat;
  receiver: Seat;
}
export type InputKind = keyof InputValues;

export interface Input<Value = unknown, Kind extends InputKind = InputKind> extends CoreInput<
  View,
  Value,
  Kind
> {
  /** For a list, its most entries. */
  most?: number;
}

/** `chosen` is the move so far. */
type Choices<Value> = (view: View, seat: Seat, chosen: { name?: string }) => readonly Value[];

const LONGEST_LIST = 2 * DICE_PER_COLOR;

export const colorSchema = oneOf(COLORS, 'a color');
export const dieSchema = z.int().min(0);
export const regionSchema = z.literal(REGIONS, 'expected a region from 1 to 6');
export const faceSchema = oneOf(FACES, 'a face of a player die');

export const input = <const Kind extends InputKind, Value extends InputValues[Kind]>(
  kind: Kind,
  schema: z.ZodType<Value>,
  choices: Choices<NoInfer<Value>>,
): Input<Value, Kind> => ({ kind, schema, choices });

/** From one to `most` items. */
export const listInput = <const Kind extends InputKind, Item>(
  kind: Kind,
  item: z.ZodType<Item>,
  { choices, most = LONGEST_LIST }: { choices: Choices<NoInfer<Item>[]>; most?: number },
): Input<Item[], Kind> & { most: number } => ({
  kind,
  schema: z.array(item).min(1).max(most),
  choices,
  most,
});

/** The different ways to take from one to `most` of `items`, in which equal items are adjacent. */
export function selections<T>(items: readonly T[], most = items.length): T[][] {
  if (most === 0) return [];
  return items.flatMap((item, index) => {
    if (index > 0 && item === items[index - 1]) return [];
    const rests = [[], ...selections(items.slice(index + 1), most - 1)];
    return rests.map((rest) => [item, ...rest]);
  });
}

export const usableDie = input('die', dieSchema, (view, seat, { name }) =>
  [...view.dice.keys()].filter((die) => !whyDieUnusable(view, seat, die, name as Use)),
);

const allSeats = (view: View) => [...view.players.keys()];
export const anyPawn = input('pawn', seatSchema, allSeats);
export const anySender = input('sender', seatSchema, allSeats);
export const anyReceiver = input('receiver', seatSchema, allSeats);
export const anyRegion = input('destination', regionSchema, () => REGIONS);
export const anyColor = input('color', colorSchema, () => setOf().colors);

/** Lists of one die each: `legalMoves` leaves out a purchase's longer ones. */
export const singleDice = () => setOf().colors.map((color) => [color]);

const SOURCES = ['region', 'center'] as const;
export const anySource = input('source', z.enum(SOURCES), () => SOURCES);

export const placeOf = (view: View, seat: Seat, source: InputValues['source']): Place =>
  source === 'region' ? view.players[seat].region : source;

/** The one listed payment sends back the colors of which the regions hold the fewest. */
export const payment = (price: number) =>
  listInput('payment', colorSchema, {
    choices(view) {
      const atLarge = (color: Color) => sum(REGIONS.map((region) => view.regions[region][color]));
      const cheapestFirst = listDice(view.cdc).sort((a, b) => atLarge(a) - atLarge(b));
      return [cheapestFirst.slice(0, price)];
    },
  });
