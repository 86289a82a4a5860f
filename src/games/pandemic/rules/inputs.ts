// The things that a move can ask for. The board has a picker for each kind.
import { z } from 'zod';
import type { Input } from '../../core/moves';
import { oneOf, seatSchema } from '../../core/schema';
import type { Seat } from '../../core/types';
import { CITIES, type City } from './board';
import { colorSchema, type Color } from './colors';
import { cityCards, colorsOf, needsStationMoved } from './queries';
import type { View } from './state';
import { CARDS, EVENTS, MUTATION_FLIPS, ROLES } from './vocabulary';

const LONGEST_LIST = 12;

export const citySchema = oneOf(CITIES, 'a city');
export const eventSchema = oneOf(EVENTS, 'an event card');
export const cardSchema = oneOf(CARDS, 'a city or event card');
export const infectionCardSchema = oneOf([...CITIES, ...MUTATION_FLIPS], 'an infection card');
export const roleSchema = oneOf(ROLES, 'a role');
export const listOf = <Item extends z.ZodType>(item: Item) => z.array(item).max(LONGEST_LIST);

export type InputKind =
  /** A seat whose pawn or hand the move touches, and whose consent it may need. */
  | 'pawn'
  | 'teammate'
  /** A city on the map: where a pawn goes, a station to take away, or any other. */
  | 'destination'
  | 'station'
  | 'city'
  | 'color'
  | 'playerCard'
  | 'infectionCard'
  | 'cards'
  | 'role'
  /** Lists with an entry for each cube: its city, or its city and color. */
  | 'cities'
  | 'cubes'
  | 'switch';

/** The inputs before this one, on which its choices may depend. */
type Chosen = { pawn?: Seat; from?: Seat; to?: City; color?: Color; specimens?: boolean };

export const input = <const Kind extends InputKind, Value>(
  kind: Kind,
  schema: z.ZodType<Value>,
  choices: (view: View, seat: Seat, chosen: Chosen) => readonly NoInfer<Value>[],
): Input<View, Value, Kind> => ({ kind, schema, choices });

export const anyPawn = input('pawn', seatSchema, (view) => [...view.players.keys()]);
export const anyTeammate = input('teammate', seatSchema, anyPawn.choices);
export const anyCity = input('city', citySchema, () => CITIES);
export const anyColor = input('color', colorSchema, colorsOf);

export const destination = (
  choices: (view: View, seat: Seat, chosen: Chosen) => readonly City[] = () => CITIES,
) => input('destination', citySchema, choices);

export const heldCityCard = input('playerCard', citySchema, (view, seat) =>
  cityCards(view.players[seat]),
);

/** A card in sight in the hand of the seat `from`. */
export const teammatesCityCard = input('playerCard', citySchema, (view, _seat, { from }) =>
  cityCards(view.players[from!]),
);

/** The station to take away. It is left out while the supply has one. */
export const stationToMove = input('station', citySchema.optional(), (view) =>
  needsStationMoved(view) ? view.stations : [undefined],
);
