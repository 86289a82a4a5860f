// Any event can be suggested, by the name of its move, with what it is to be played on.
import { z } from 'zod';
import { seatSchema } from '../../core/schema';
import { point } from '../../core/talk';
import type { Seat } from '../../core/types';
import {
  argumentOfKind,
  EVENT,
  eventNamed,
  EVENTS,
  inputOfKind,
  type Card,
  type City,
  type EventMove,
  type Fact,
  type InputKind,
  type Role,
} from '../rules';
import { cardSchema, citySchema, listOf, roleSchema } from '../rules/inputs';

/** `cards` are the card or the several cities that an event names. */
export const TARGETS = {
  pawn: seatSchema.optional(),
  city: citySchema.optional(),
  role: roleSchema.optional(),
  cards: listOf(cardSchema).optional(),
};

export interface Targets {
  pawn?: Seat;
  city?: City;
  role?: Role;
  cards?: Card[];
}

type Suggestion = { type: EventMove['name'] } & Targets;

/** The kinds of an event's inputs that each target stands for. */
const KINDS: Record<keyof Targets, InputKind[]> = {
  pawn: ['pawn', 'teammate'],
  city: ['destination', 'city', 'infectionCard'],
  role: ['role'],
  cards: ['cubes', 'playerCard', 'cities'],
};

/** Its phrase has a gap for each of them. */
const hasAllTargets = ({ type: name, ...targets }: { type: string }) =>
  Object.entries(KINDS).every(
    ([target, kinds]) =>
      Reflect.get(targets, target) !== undefined || !inputOfKind({ name }, ...kinds),
  );

const [first, ...rest] = EVENTS.map((card) =>
  point(EVENT[card].name, TARGETS).refine(hasAllTargets, 'It must say what to play the event on'),
);
export const suggestionSchema = z.discriminatedUnion('type', [
  first,
  ...rest,
]) as z.ZodType<Suggestion>;

function cardsNamedBy(move: EventMove): Card[] {
  const cubes = argumentOfKind<{ city: City }[]>(move, 'cubes')?.map(({ city }) => city);
  const named = cubes ?? argumentOfKind<Card | Card[]>(move, ...KINDS.cards) ?? [];
  return [...new Set([named].flat())].sort();
}

export function targetsOf(move: EventMove): Targets {
  const pawn = argumentOfKind<Seat>(move, ...KINDS.pawn);
  const city = argumentOfKind<City>(move, ...KINDS.city);
  const role = argumentOfKind<Role>(move, ...KINDS.role);
  const cards = cardsNamedBy(move);
  return {
    ...(pawn !== undefined && { pawn }),
    ...(city && { city }),
    ...(role && { role }),
    ...(cards.length > 0 && { cards }),
  };
}

export const suggestionOf = (move: EventMove): Suggestion => ({
  type: move.name,
  ...targetsOf(move),
});

/** Whether the last move has taken the card away, or changed what the suggestion was weighed on. */
export function isOutdated(suggestion: Suggestion, facts: Fact[]): boolean {
  const card = eventNamed(suggestion.type);
  return facts.some((fact) => {
    if (fact.type === 'event' || fact.type === 'discarded') return fact.card === card;
    // An event with no place is there to soften the whole Infect step.
    return fact.type === 'epidemic' || (fact.type === 'infectionCard' && !suggestion.city);
  });
}
