// Every move of the game, and what can be told of one from its definition.
import { byName, type MoveOf } from '../../core/moves';
import type { Seat } from '../../core/types';
import { CARD_DEFINITIONS, EVENT, type CardMoveDefinition } from '../content';
import * as actions from './basic-moves/actions';
import * as sampleMoves from './basic-moves/sample-moves';
import * as turnMoves from './basic-moves/turn-moves';
import type { MoveDefinition, Stage } from './definitions';
import type { Input, InputKind, InputValues } from './inputs';
import { isWindow } from './queries';
import type { View } from './state';
import { EVENTS, type EventId } from './vocabulary';

const BASIC_MOVES = { ...turnMoves, ...actions, ...sampleMoves };

type AnyDefinition = (typeof BASIC_MOVES)[keyof typeof BASIC_MOVES] | CardMoveDefinition;
type MoveWhere<Shape> = MoveOf<Extract<AnyDefinition, Shape>>;

export type Move = MoveOf<AnyDefinition>;
export type MoveNamed<Name extends Move['name']> = Extract<Move, { name: Name }>;
/** A move that spends one of the player's dice. */
export type Action = MoveWhere<{ cost: 'die' }>;
export type EventMove = MoveWhere<{ cost: 'event' }>;

/** By name. */
export const MOVES: Record<string, MoveDefinition> = byName<MoveDefinition>([
  ...Object.values(BASIC_MOVES),
  ...CARD_DEFINITIONS.flatMap(({ moves }) => moves),
  ...EVENTS.map((event) => EVENT[event]),
]);

type Named = { name: string };

export const isAction = (move: Move): move is Action => MOVES[move.name].cost === 'die';
export const isEventMove = (move: Move): move is EventMove => MOVES[move.name].cost === 'event';

const EVENT_BY_MOVE = new Map(EVENTS.map((event) => [EVENT[event].name, event]));

/** The event that the move of this name buys, if it buys one. */
export const eventNamed = (name: string): EventId | undefined => EVENT_BY_MOVE.get(name);

export const eventBoughtBy = ({ name }: EventMove): EventId => eventNamed(name)!;

/** In dice from the CDC, for a move that buys an event. */
export const priceOf = ({ name }: Named): number => EVENT[eventNamed(name)!].price;

export const inputOf = ({ name }: Named, kind: InputKind): Input | undefined =>
  Object.values(MOVES[name].inputs).find((input) => input.kind === kind);

/** A move's arguments, by the kinds of its inputs in place of their names. */
export function valuesOf(move: Move): Partial<InputValues> {
  const { inputs } = MOVES[move.name];
  const values: Record<string, unknown> = {};
  for (const key in inputs) values[inputs[key].kind] = move[key as keyof Move];
  return values;
}

/** The reverse of `valuesOf`. Values for which the move has no input are left out. */
export function moveFrom({ name }: Named, values: Partial<InputValues>): Move {
  const given = Object.entries(MOVES[name].inputs).flatMap(([key, { kind }]) =>
    values[kind] === undefined ? [] : [[key, values[kind]]],
  );
  return { name, ...Object.fromEntries(given) };
}

/** Whether a move throws dice for a cure: all of them, or one again. */
export const rollsForCure = (move: Move): boolean =>
  move.name === 'findCure' || inputOf(move, 'cureDie') !== undefined;

export function stageOf({ current, step }: View, seat: Seat): Stage {
  if (seat !== current || step === 'over') return 'idle';
  if (step === 'roll') return 'roll';
  if (step === 'actions') return 'act';
  return isWindow(step) ? 'answer' : 'choose';
}
