import {
  CARDS,
  CITIES,
  COLORS,
  MOVES,
  ROLES,
  type InputKind,
  type Move,
} from '../../../src/games/pandemic/rules';
import { CARD_COUNT } from './cards';
import { ERRAND_LIMITS, inputOf, MOVE_NAMES, moveOf, type Errand } from './errand';
import { At, Count, NONE, type Position } from './layout';

/** How the model numbers the values of one kind of input. */
export interface InputCodec {
  /** The numbers run from 0 up to this. */
  count(position: Position): number;
  decode(value: number): unknown;
  /** Whether the value is a seat, which a plan may have to leave alone. */
  isSeat?: boolean;
}

const SEAT: InputCodec = {
  count: (position) => position[At.Seats],
  decode: (seat) => seat,
  isSeat: true,
};
const ANY_CITY: InputCodec = { count: () => Count.Cities, decode: (city) => CITIES[city] };

const CODECS: Partial<Record<InputKind, InputCodec>> = {
  pawn: SEAT,
  teammate: SEAT,
  destination: ANY_CITY,
  station: ANY_CITY,
  city: ANY_CITY,
  infectionCard: ANY_CITY,
  playerCard: { count: () => CARD_COUNT, decode: (card) => CARDS[card] },
  role: { count: () => ROLES.length, decode: (role) => ROLES[role] },
  color: { count: (position) => position[At.Colors], decode: (color) => COLORS[color] },
};

/** The codec of each input of a move, in the order of its definition. */
export function codecsOf(name: string): InputCodec[] {
  const codecs = Object.values(MOVES[name].inputs).map(({ kind }) => CODECS[kind as InputKind]);
  if (codecs.length > ERRAND_LIMITS.inputs || !codecs.every((codec) => codec !== undefined)) {
    throw new Error(
      `An errand cannot hold the inputs of ${name}: it has room for ${ERRAND_LIMITS.inputs} seats, cities, cards, roles or colors. Give its bot a \`moveFor\`.`,
    );
  }
  return codecs;
}

/** The real move that an errand with `Job.Use` stands for. */
export function decodeMove(errand: Errand): Move {
  const name = MOVE_NAMES[moveOf(errand)];
  const codecs = codecsOf(name);
  const inputs = Object.keys(MOVES[name].inputs).flatMap((key, index) => {
    const value = inputOf(errand, index);
    return value === NONE ? [] : [[key, codecs[index].decode(value)]];
  });
  return { name, ...Object.fromEntries(inputs) };
}
