// The forms of a move, a role, an event and a challenge. Files in `content/` fill them in.
import type * as cards from '../../core/cards';
import type { Faults } from '../../core/faults';
import type { ArgumentsOf, Inputs, MoveDefinition as CoreDefinition } from '../../core/moves';
import type { Seat } from '../../core/types';
import type { City } from './board';
import type { Cubes } from './cubes';
import type { Fact, Facts } from './facts';
import type { RoleHooks, TableHooks } from './hooks';
import type { Why } from './refusals';
import type { CardFields, CardSteps, State, View } from './state';
import {
  BASE_NUMBERS,
  type ChallengeCard,
  type EventCard,
  type InfectionCard,
  type Numbers,
  type Role,
} from './vocabulary';

export const STAGES = ['act', 'discard', 'window', 'arrange', 'consent', 'idle'] as const;
export type Stage = (typeof STAGES)[number];

/** Besides the core's, the rules that depend on all the cards, and so cannot be imported by one. */
export interface Context extends cards.Context<State, Fact> {
  /** Places cubes unless something protects the city. Those that do not fit cause one outbreak. */
  addCubes(cubes: Cubes, cause?: 'infection' | 'challenge'): void;
  /** How many more cards this turn's Infect step would flip, as things stand. */
  flipsLeft(): number;
}

export type Changes = cards.Changes<View, Facts>;

export interface Additions extends cards.Additions<View, Facts, CardFields> {
  /** What is impossible about the card's part of a record's position. */
  faults?(view: View): Faults;
}

type MoveWith<Name, I> = { name: NoInfer<Name> } & ArgumentsOf<I>;

/** What the author of a move writes. */
export interface MoveRules<Name extends string = string, I extends Inputs<View> = Inputs<View>> {
  name: Name;
  /** In the order in which they are chosen. */
  inputs: I;
  /** The city card that a journey costs. */
  fare?(view: View, seat: Seat, move: MoveWith<Name, I>): City | undefined;
  /** The seat that the move names has no say in it. */
  needsNoConsent?: boolean;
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
  pending(view: View): { seat: Seat; cards: InfectionCard[] } | null;
  move: Move;
}

interface EventRules<Next> extends Additions, TableHooks {
  id: EventCard;
  /** The event may also be played just before an epidemic's shuffle. */
  fitsInsideEpidemic?: boolean;
  /** The event is played in the window after a cure, which allows no other, and nowhere else. */
  followsCure?: boolean;
  /** Why the event cannot be played now, whatever its inputs. It then opens no window. */
  whyUnplayable?(view: View): Why;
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

/** The rules that an option adds besides its cards. */
export interface ChallengeDefinition extends Additions, TableHooks {}

export interface ChallengeCardDefinition extends Additions, TableHooks {
  id: ChallengeCard;
  /** What it does at once: as it is drawn or flipped, or before its epidemic's shuffle. */
  effect?(context: Context): void;
}
