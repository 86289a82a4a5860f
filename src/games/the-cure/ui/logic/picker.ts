// What a player has chosen so far for an event or a role's power, and the move that it makes.
// All of it goes by the kinds of the move's inputs, so a new card needs nothing here.
import { toggled } from '../../../../ui/toggled';
import type { Seat } from '../../../core';
import {
  colorsIn,
  diceAt,
  diceWith,
  eventNamed,
  heldSamples,
  inputOf,
  moveFrom,
  MOVES,
  placeOf,
  priceOf,
  REGIONS,
  suggestedPayment,
  type ByColor,
  type Color,
  type DieFace,
  type InputKind,
  type InputValues,
  type Move,
  type Place,
  type Region,
  type View,
} from '../../rules';

type Values = Partial<InputValues>;

/** One infection die that can be picked. */
export interface Token {
  id: string;
  at: Place | 'samples';
  color: Color;
}

export interface Picks {
  name: string;
  values: Values;
  /** The ids of the picked tokens, oldest first. */
  tokens: Partial<Record<TokenKind, string[]>>;
}

interface TokenInput {
  places(view: View): Token['at'][];
  toValues(tokens: Token[]): Values;
  /** The reverse of `toValues`, for a move that a lesson asks for. */
  fromValues(values: Values, view: View): (Pick<Token, 'color'> & Partial<Token>)[] | undefined;
}

const colorList = (kind: 'payment' | 'centerDice' | 'samples', at: Token['at']): TokenInput => ({
  places: () => [at],
  toValues: (tokens) => ({ [kind]: tokens.map(({ color }) => color) }),
  fromValues: (values) => values[kind]?.map((color) => ({ color })),
});

/** The kinds of input that are chosen by picking infection dice. */
const TOKEN_INPUTS = {
  payment: colorList('payment', 'cdc'),
  centerDice: colorList('centerDice', 'center'),
  samples: colorList('samples', 'samples'),
  regionDice: {
    places: () => [...REGIONS],
    toValues: (tokens) => ({
      regionDice: tokens.map(({ at, color }) => ({ region: at as Region, color })),
    }),
    fromValues: ({ regionDice }) => regionDice?.map(({ region, color }) => ({ at: region, color })),
  },
  source: {
    places: (view) => [view.players[view.current].region, 'center'],
    toValues: ([token]) =>
      token ? { color: token.color, source: token.at === 'center' ? 'center' : 'region' } : {},
    fromValues: ({ color, source }, view) =>
      color && source && [{ color, at: placeOf(view, view.current, source) }],
  },
} satisfies Partial<Record<InputKind, TokenInput>>;
export type TokenKind = keyof typeof TOKEN_INPUTS;

const isTokenKind = (kind: InputKind): kind is TokenKind => kind in TOKEN_INPUTS;

const tokensAt = (at: Token['at'], dice: ByColor<number>): Token[] =>
  colorsIn(dice).flatMap((color) =>
    Array.from({ length: dice[color] }, (_, nth) => ({ id: `${at} ${color} ${nth}`, at, color })),
  );

export const placesFor = (view: View, kind: TokenKind) => TOKEN_INPUTS[kind].places(view);

export const tokensFor = (
  view: View,
  { values }: Pick<Picks, 'values'>,
  kind: TokenKind,
): Token[] =>
  placesFor(view, kind).flatMap((at) =>
    tokensAt(at, at === 'samples' ? heldSamples(view.players[values.sender!]) : diceAt(view, at)),
  );

/** The ids of the first tokens that stand for the dice in `wanted`. */
export function tokensNamed(
  view: View,
  picks: Pick<Picks, 'values'>,
  kind: TokenKind,
  wanted: Values,
): string[] {
  const tokens = tokensFor(view, picks, kind);
  const input: TokenInput = TOKEN_INPUTS[kind];
  const found: string[] = [];
  for (const { color, at } of input.fromValues(wanted, view) ?? []) {
    const token = tokens.find(
      (each) => each.color === color && each.at === (at ?? each.at) && !found.includes(each.id),
    );
    if (token) found.push(token.id);
  }
  return found;
}

/** Samples most often go to the current player, from the first other who holds any. */
function usualHandOver({ players, current }: View): { sender: Seat; receiver: Seat } {
  const holder = players.findIndex(({ samples }, seat) => samples.length > 0 && seat !== current);
  return holder === -1
    ? { sender: current, receiver: (current + 1) % players.length }
    : { sender: holder, receiver: current };
}

/** The usual choices, unless they are `given` by a click on the board or `wanted` by a lesson. */
export function firstPicks(
  view: View,
  name: string,
  given: Values = {},
  wanted: Values = {},
): Picks {
  const usual = usualHandOver(view);
  const values = {
    ...given,
    pawn: wanted.pawn ?? given.pawn ?? view.current,
    sender: wanted.sender ?? usual.sender,
    receiver: wanted.receiver ?? usual.receiver,
    cureDie: wanted.cureDie,
  };
  const event = eventNamed(name);
  const payment = wanted.payment ?? (event && suggestedPayment(view, event));
  return {
    name,
    values,
    tokens: { payment: tokensNamed(view, { values }, 'payment', { payment }) },
  };
}

export const withValues = (picks: Picks, values: Values): Picks => ({
  ...picks,
  values: { ...picks.values, ...values },
});

/** One token more than the input takes pushes out the oldest. */
export function toggleToken(picks: Picks, kind: TokenKind, id: string): Picks {
  const most = kind === 'payment' ? priceOf(picks) : (inputOf(picks, kind)!.most ?? 1);
  const ids = toggled(picks.tokens[kind] ?? [], id).slice(-most);
  return { ...picks, tokens: { ...picks.tokens, [kind]: ids } };
}

/** Choosing the face that a die already shows takes back its turning. */
export function turnDie(view: View, picks: Picks, to: DieFace): Picks {
  const others = (picks.values.faces ?? []).filter(({ die }) => die !== to.die);
  const faces = view.dice[to.die].face === to.face ? others : [...others, to];
  return withValues(picks, { faces: faces.slice(-inputOf(picks, 'faces')!.most!) });
}

/** The chosen die of the cure roll, or else its lowest. */
export function cureDieOf(view: View, { values: { cureDie } }: Picks): number {
  const rolls = view.cureRoll?.rolls ?? [0];
  return cureDie !== undefined && cureDie < rolls.length
    ? cureDie
    : rolls.indexOf(rolls.toSorted()[0]);
}

const isBlank = (value: unknown) =>
  value === undefined || (Array.isArray(value) && value.length === 0);

/** `null` while the player has yet to choose. A picked die that has left its place drops out. */
export function pickedMove(view: View, picks: Picks): Move | null {
  const kinds = Object.values(MOVES[picks.name].inputs).map(({ kind }) => kind);
  // Which of a roll's biohazards is thrown again makes no difference.
  const [threat = 0] = diceWith(view, 'threat');
  const values: Values = { ...picks.values, threat, cureDie: cureDieOf(view, picks) };
  for (const kind of kinds.filter(isTokenKind)) {
    const picked = tokensFor(view, picks, kind).filter(({ id }) =>
      picks.tokens[kind]?.includes(id),
    );
    Object.assign(values, TOKEN_INPUTS[kind].toValues(picked));
  }
  // What is wrong with the cost is for the rules to say.
  const targets = kinds.filter((kind) => kind !== 'die' && kind !== 'payment');
  return targets.some((kind) => isBlank(values[kind])) ? null : moveFrom(picks, values);
}
