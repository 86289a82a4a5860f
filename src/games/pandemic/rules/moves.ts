// Every move of the game, and what can be told of one from its definition.
import { byName, type MoveOf } from '../../core/moves';
import type { Seat } from '../../core/types';
import { EVENT, ROLE, type CardMoveDefinition } from '../content';
import * as cityActions from './basic-moves/city-actions';
import { cure } from './basic-moves/cure';
import * as journeys from './basic-moves/journeys';
import * as sharing from './basic-moves/sharing';
import * as tableTalk from './basic-moves/table-talk';
import * as turnMoves from './basic-moves/turn-moves';
import type { City } from './board';
import type { MoveDefinition } from './definitions';
import type { InputKind } from './inputs';
import { mustAsk } from './queries';
import type { View } from './state';
import { EVENTS, ROLES, type EventCard, type Role } from './vocabulary';

const BASIC_MOVES = { ...journeys, ...cityActions, cure, ...sharing, ...turnMoves, ...tableTalk };

type AnyDefinition = (typeof BASIC_MOVES)[keyof typeof BASIC_MOVES] | CardMoveDefinition;
type MoveWhere<Shape> = MoveOf<Extract<AnyDefinition, Shape>>;

export type Move = MoveOf<AnyDefinition>;
export type MoveNamed<Name extends Move['name']> = Extract<Move, { name: Name }>;
export type Action = MoveWhere<{ cost: 'action' }>;
export type EventMove = MoveWhere<{ cost: 'event' }>;
/** A move that takes a pawn somewhere. */
export type TravelMove = MoveWhere<{ inputs: { to: { kind: 'destination' } } }>;

/** By name. */
export const MOVES: Record<string, MoveDefinition> = byName<MoveDefinition>([
  ...Object.values(BASIC_MOVES),
  ...ROLES.flatMap((role) => ROLE[role].moves),
  ...EVENTS.map((card) => EVENT[card]),
  ...EVENTS.flatMap((card) => EVENT[card].followUp?.move ?? []),
]);

type Named = { name: string };

/** The moves that every game has, such as `undo`, have none. */
const definitionOf = ({ name }: Named): MoveDefinition | undefined => MOVES[name];

export const isAction = (move: Named): move is Action => definitionOf(move)?.cost === 'action';
export const isEventMove = (move: Named): move is EventMove => definitionOf(move)?.cost === 'event';
export const isTravel = (move: Named): move is TravelMove =>
  definitionOf(move)?.inputs.to?.kind === 'destination';
export const isJourney = (move: Named): move is Action & TravelMove =>
  isAction(move) && isTravel(move);

const EVENT_BY_MOVE = new Map(EVENTS.map((card) => [EVENT[card].name, card]));
const ROLE_BY_MOVE = new Map(
  ROLES.flatMap((role) => ROLE[role].moves.map(({ name }) => [name, role])),
);

/** The event that the move of this name plays, if it plays one. */
export const eventNamed = (name: string): EventCard | undefined => EVENT_BY_MOVE.get(name);

export const cardPlayedBy = ({ name }: Pick<EventMove, 'name'>): EventCard => eventNamed(name)!;

/** The role whose power a move is. */
export const ownerOf = ({ name }: Named): Role | undefined => ROLE_BY_MOVE.get(name);

/** The city card that a journey costs. */
export const fareFor = (view: View, seat: Seat, move: Move): City | undefined =>
  MOVES[move.name].fare?.(view, seat, move);

/** The name of a move's first input of one of `kinds`. */
export function inputOfKind(move: Named, ...kinds: InputKind[]): string | undefined {
  const inputs = definitionOf(move)?.inputs ?? {};
  return Object.keys(inputs).find((key) => kinds.includes(inputs[key].kind as InputKind));
}

/** The value that a move gives to that input. */
export function argumentOfKind<Value>(move: Named, ...kinds: InputKind[]): Value | undefined {
  const key = inputOfKind(move, ...kinds);
  return key && Reflect.get(move, key);
}

/** The mover's own, unless the move names another. */
export const pawnMovedBy = (seat: Seat, move: Move): Seat =>
  argumentOfKind<Seat>(move, 'pawn') ?? seat;

/** Whose pawn or hand a move touches: the mover's own, if nobody else's. */
export const seatAffectedBy = (seat: Seat, move: Move): Seat =>
  argumentOfKind<Seat>(move, 'teammate') ?? pawnMovedBy(seat, move);

/** Who must be asked before a move takes effect. */
export function consentNeededFrom(view: View, seat: Seat, move: Move): Seat | null {
  if (definitionOf(move)?.needsNoConsent) return null;
  const owner = seatAffectedBy(seat, move);
  return mustAsk(view, seat, owner) ? owner : null;
}
