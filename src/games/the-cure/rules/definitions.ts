// The forms of a move, a role and an event. Files in `content/` fill them in.
import type * as cards from '../../core/cards';
import type { ArgumentsOf, MoveDefinition as CoreDefinition } from '../../core/moves';
import type { Seat } from '../../core/types';
import type { Fact, Facts } from './facts';
import { payment, type Input } from './inputs';
import type { Why } from './refusals';
import type { CardFields, EventWindow, State, View } from './state';
import {
  BASE_NUMBERS,
  type EventId,
  type Face,
  type Numbers,
  type Role,
  type Use,
} from './vocabulary';

export type Stage = 'roll' | 'act' | 'answer' | 'choose' | 'idle';

/** The stages of a move that fits into anyone's turn. */
export const ANY_TIME: readonly Stage[] = ['roll', 'act', 'idle'];

export type Context = cards.Context<State, Fact>;
export type Changes = cards.Changes<View, Facts>;

type Inputs = Record<string, Input>;
type MoveWith<Name, I> = { name: Name } & ArgumentsOf<I>;

/** What the author of a move writes. */
interface MoveRules<Name extends string, I extends Inputs> {
  name: Name;
  /** In the order in which `legalMoves` goes through them. */
  inputs: I;
  /** Asked once the move's cost is known to be payable. */
  whyIllegal?(view: View, seat: Seat, move: MoveWith<Name, I>): Why;
  /** Called once the cost is paid. */
  effect(context: Context, seat: Seat, move: MoveWith<Name, I>): void;
}

export interface MoveDefinition<Name extends string = string, I extends Inputs = Inputs>
  extends MoveRules<Name, I>, Pick<CoreDefinition, 'traits'> {
  cost: 'die' | 'event' | 'free';
  stages: readonly Stage[];
}

/** A move that costs nothing. */
export const defineMove = <const Name extends string, I extends Inputs>(
  move: Omit<MoveDefinition<Name, I>, 'cost'>,
): MoveDefinition<Name, I> => ({ ...move, cost: 'free' });

/** A move that spends a die whose face has that use. */
export const defineAction = <const Name extends Use, I extends Inputs & { die: Input }>(
  move: MoveRules<Name, I> & { stages?: readonly Stage[] },
): MoveDefinition<Name, I> & { cost: 'die' } => ({ stages: ['act'], ...move, cost: 'die' });

/**
 * Where a card bends a rule. Each hook concerns one `seat`: that player's role is called first, and
 * then the events in force, in the order of `EVENTS`.
 */
export interface Hooks {
  /** The player has made the turn's first roll. */
  onRoll?(context: Context, seat: Seat): void;
  /** The player's pawn has entered a region, by any means. */
  onArrive?(context: Context, seat: Seat): void;
  /** The player is about to give up the unspent dice. */
  onActionsEnd?(context: Context, seat: Seat): void;
  /** `G.draw` has come out of the bag. It is rolled as soon as the step is `actions`. */
  onDraw?(context: Context, seat: Seat): void;
}

export interface CardDefinition<Moves = MoveDefinition>
  extends cards.Additions<View, Facts, CardFields>, Hooks {
  /** A role's are the uses of its special faces. An event's are made in the steps that it adds. */
  moves: readonly Moves[];
}

export interface RoleDefinition<Moves = MoveDefinition> extends CardDefinition<Moves> {
  id: Role;
  numbers: Numbers;
  /** † The six sides of each of the role's dice. */
  faces: readonly Face[];
  /** The role gives samples to anyone, anywhere and on any turn, and goes on acting afterwards. */
  givesFreely?: boolean;
}

export const defineRole = <Moves = never>(
  role: Omit<RoleDefinition, 'numbers' | 'moves'> & {
    numbers?: Partial<Numbers>;
    moves?: readonly Moves[];
  },
): RoleDefinition<NoInfer<Moves>> => ({
  moves: [],
  ...role,
  numbers: { ...BASE_NUMBERS, ...role.numbers },
});

interface EventRules {
  id: EventId;
  /** † The event's price, in dice from the CDC. */
  price: number;
  /** The only step in which the event can be bought. It comes up only while one is on offer. */
  answers?: EventWindow;
  /** Whether the event has been bought and has yet to run out. The board shows it meanwhile. */
  isInForce?(view: View): boolean;
  /** While the event is in force, a turn ends without a draw. */
  skipsInfection?: boolean;
  /** For the odds: while the event is in force, so many dice of the next draw are not rolled. */
  sparedDice?: number;
}

type WithPayment<I> = { pay: ReturnType<typeof payment> } & I;

/** An event card, which is also the move that buys it. */
export interface EventDefinition<
  Name extends string = string,
  I extends Inputs = Inputs,
  Moves = MoveDefinition,
>
  extends MoveDefinition<Name, WithPayment<I>>, EventRules, CardDefinition<Moves> {
  cost: 'event';
}

export const defineEvent = <const Name extends string, I extends Inputs, Moves = never>(
  event: MoveRules<Name, I> & EventRules & Partial<CardDefinition<Moves>>,
) =>
  ({
    moves: [],
    ...event,
    inputs: { pay: payment(event.price), ...event.inputs },
    cost: 'event',
    stages: event.answers ? [...ANY_TIME, 'answer'] : ANY_TIME,
  }) as EventDefinition<Name, I, NoInfer<Moves>>;
