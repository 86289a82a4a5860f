// The forms of a move, a role and an event. Files in `content/` fill them in.
import type * as cards from '../../core/cards';
import type { ArgumentsOf, Inputs, MoveDefinition as CoreDefinition } from '../../core/moves';
import type { Seat } from '../../core/types';
import type { City } from './board';
import type { Color } from './colors';
import type { Fact, Facts } from './facts';
import type { Why } from './refusals';
import type { CardFields, CardSteps, State, View } from './state';
import { BASE_NUMBERS, type EventCard, type Numbers, type Role } from './vocabulary';

export const STAGES = ['act', 'discard', 'window', 'arrange', 'consent', 'idle'] as const;
export type Stage = (typeof STAGES)[number];

export type Context = cards.Context<State, Fact>;
export type Changes = cards.Changes<View, Facts>;
export type Additions = cards.Additions<View, Facts, CardFields>;

type MoveWith<Name, I> = { name: NoInfer<Name> } & ArgumentsOf<I>;

/** What the author of a move writes. */
export interface MoveRules<Name extends string = string, I extends Inputs<View> = Inputs<View>> {
  name: Name;
  /** In the order in which they are chosen. */
  inputs: I;
  /** The city card that a journey costs. */
  fare?(view: View, seat: Seat, move: MoveWith<Name, I>): City | undefined;
  /** Asked once the move is known to come at the right time, and from the right player. */
  whyIllegal?(view: View, seat: Seat, move: MoveWith<Name, I>): Why;
  /** An event needs none if its `changes` do all that it does. */
  effect?(context: Context, seat: Seat, move: MoveWith<Name, I>): void;
}

export interface MoveDefinition<Name extends string = string, I extends Inputs<View> = Inputs<View>>
  extends MoveRules<Name, I>, Pick<CoreDefinition, 'traits'> {
  cost: 'action' | 'event' | 'free';
  stages: readonly Stage[];
}

/** A move that costs nothing. */
export const defineMove = <const Name extends string, I extends Inputs<View>>(
  move: Omit<MoveDefinition<Name, I>, 'cost'>,
): MoveDefinition<Name, I> => ({ ...move, cost: 'free' });

export const defineAction = <const Name extends string, I extends Inputs<View>>(
  move: MoveRules<Name, I>,
): MoveDefinition<Name, I> & { cost: 'action' } => ({ ...move, cost: 'action', stages: ['act'] });

/** Where a role bends a rule. `seat` is the role's own; several roles are asked in seat order. */
export interface RoleHooks {
  /** The cities that no cube may enter. The board draws them. */
  zone?(view: View, seat: Seat): City[];
  blocksCubes?(view: View, seat: Seat, city: City, color: Color): boolean;
  /** Whether a card other than that of the city may leave this hand by sharing. */
  mayGive?(view: View, seat: Seat, card: City): boolean;
  /** Whether an action may move another's pawn. */
  mayMovePawn?(view: View, seat: Seat, pawn: Seat): boolean;
  onTurnBegin?(context: Context, seat: Seat): void;
  /** The role's pawn has entered a city, by any means. */
  onArrive?(context: Context, seat: Seat): void;
  /** Anybody has found a cure. Eradication and the win are checked afterwards. */
  onCure?(context: Context, seat: Seat): void;
}

export interface RoleDefinition<Moves = MoveDefinition> extends Additions, RoleHooks {
  id: Role;
  numbers: Numbers;
  /** Only this role may make them. */
  moves: readonly Moves[];
  /** Why the role lacks its moves in this match. */
  whyNoMoves?(view: View): Why;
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

/** A second step of an event, for which the whole game waits. */
export interface FollowUp<Move = MoveDefinition> {
  step: keyof CardSteps;
  /** Who must decide, and about which cards. */
  pending(view: View): { seat: Seat; cards: City[] } | null;
  move: Move;
}

interface EventRules<Next> extends Additions {
  id: EventCard;
  /** The event may also be played just before an epidemic's shuffle. */
  fitsInsideEpidemic?: boolean;
  /** Why the event cannot be played now, whatever its inputs. It then opens no window. */
  whyUnplayable?(view: View): Why;
  /** Whether the event has been played and has yet to run out. The board shows it meanwhile. */
  isInForce?(view: View): boolean;
  /** While the event is in force, an Infect step does not begin. */
  skipsInfection?: boolean;
  followUp?: FollowUp<Next>;
}

/** An event card, which is also the move that plays it. */
export interface EventDefinition<
  Name extends string = string,
  I extends Inputs<View> = Inputs<View>,
  Next = MoveDefinition,
>
  extends MoveDefinition<Name, I>, EventRules<Next> {
  cost: 'event';
}

export const defineEvent = <const Name extends string, I extends Inputs<View>, Next = never>(
  event: MoveRules<Name, I> & EventRules<Next>,
): EventDefinition<Name, I, NoInfer<Next>> => ({
  ...event,
  cost: 'event',
  stages: ['act', 'discard', 'window', 'idle'],
});
