// What a seat can say, as data. No remark changes a rule, and no record keeps one.
import { z } from 'zod';
import { seatSchema } from '../schema';
import { refuse, type GameTypes, type Refusal, type Seat } from '../types';

export const MOST_DEEDS = 6;
export const MOST_ASSIGNMENTS = 16;

/** The things that a game's players talk about. Its locale has a phrase for each type. */
export type Topics = Record<'wish' | 'deed' | 'reason' | 'suggestion' | 'place', { type: string }>;
export type TopicSchemas<T extends Topics> = { [Topic in keyof Topics]: z.ZodType<T[Topic]> };
export type TopicsFrom<Schemas extends TopicSchemas<Topics>> = {
  [Topic in keyof Topics]: z.output<Schemas[Topic]>;
};

/** Something that one seat could do, or go on doing. */
export type Wish<T extends GameTypes = GameTypes> = T['topics']['wish'];
export type Deed<T extends GameTypes = GameTypes> = T['topics']['deed'];
export type Reason<T extends GameTypes = GameTypes> = T['topics']['reason'];

/** A wish, and the seat that is to carry it out. */
export interface Assignment<T extends GameTypes = GameTypes> {
  to: Seat;
  wish: Wish<T>;
}

/** `granted` is for now or the seat's next turn, and `underway` for later. */
const PROMISES = ['granted', 'underway'] as const;
/** `bound`: it would break another promise. `declined` is a person's no. */
const REFUSALS = ['tooCostly', 'impossible', 'needless', 'bound', 'declined'] as const;
export type Verdict = (typeof PROMISES | typeof REFUSALS)[number];

export const isPromise = (verdict: Verdict): boolean => PROMISES.some((yes) => yes === verdict);

/**
 * `withdrawn` is a person's. `forced`: every choice that the rules left would break it. `bound`: every
 * choice that the other tasks left would.
 */
const DROP_CAUSES = ['withdrawn', 'better', 'forced', 'bound'] as const;
export type DropCause = (typeof DROP_CAUSES)[number];

/** Chances, costs and gains are shares of games won, from 0 to 1. */
export type Remark<T extends GameTypes = GameTypes> =
  /** `firm` insists, whatever the cost. A `null` withdraws all that the speaker asked of `to`. */
  | { kind: 'ask'; to: Seat; wish: Wish<T> | null; firm?: boolean }
  /** `turns`: how many of its own turns the speaker expects its part to take. 0 is at once. */
  | { kind: 'answer'; to: Seat; wish: Wish<T>; verdict: Verdict; cost: number; turns?: number }
  /** The speaker's turn has not got as far as a promise, which still stands. */
  | { kind: 'delay'; to: Seat; wish: Wish<T> }
  /** "What will you do?" */
  | { kind: 'inquire'; to: Seat }
  /** The answer to that. It is empty if too much hangs on chance. */
  | { kind: 'intend'; to: Seat; wishes: Wish<T>[] }
  /** Adds to the team plan. `isReview` ends the bots' look at the plan for this turn. */
  | { kind: 'plan'; add: Assignment<T>[]; isReview?: boolean }
  /** Takes back a request, a promise or a part of the plan. `cost` is that of keeping it. */
  | { kind: 'drop'; to: Seat; wish: Wish<T>; cause: DropCause; cost?: number; reason?: Reason<T> }
  | {
      kind: 'explain';
      deeds: Deed<T>[];
      reason: Reason<T>;
      /** Of winning with these deeds, and with the best plan that lacks them. */
      chance: number | null;
      runnerUp: number | null;
      /** What that plan does in their place. */
      instead?: Deed<T>[];
    }
  /** Why the speaker has just asked `to` for consent. */
  | { kind: 'justify'; to: Seat; reason: Reason<T>; gain: number }
  | { kind: 'suggest'; to: Seat; suggestion: T['topics']['suggestion']; gain: number }
  | { kind: 'ping'; at: T['topics']['place'] };

export type RemarkOf<Kind, T extends GameTypes = GameTypes> = Extract<Remark<T>, { kind: Kind }>;

export interface SayMove<T extends GameTypes = GameTypes> {
  name: 'say';
  remark: Remark<T>;
}

export const say = <T extends GameTypes>(remark: Remark<T>): SayMove<T> => ({
  name: 'say',
  remark,
});

export const isSay = <T extends GameTypes>(move: { name: string }): move is SayMove<T> =>
  move.name === 'say';

/** One type of a topic, with its fields. */
export const point = <
  const Type extends string,
  Shape extends z.ZodRawShape = Record<never, never>,
>(
  type: Type,
  shape = {} as Shape,
) => z.object({ type: z.literal(type), ...shape });

export function sayArguments(topics: TopicSchemas<Topics>) {
  const { wish, deed, reason, suggestion, place } = topics;
  const share = z.number().min(0).max(1);
  const to = seatSchema;
  const deeds = z.array(deed).max(MOST_DEEDS);
  const kind = <const Kind extends Remark['kind'], Shape extends z.ZodRawShape>(
    name: Kind,
    shape: Shape,
  ) => z.object({ kind: z.literal(name), ...shape });

  const remark = z.discriminatedUnion('kind', [
    kind('ask', { to, wish: wish.nullable(), firm: z.boolean().optional() }),
    kind('answer', {
      to,
      wish,
      verdict: z.enum([...PROMISES, ...REFUSALS]),
      cost: share,
      turns: z.int().min(0).max(9).optional(),
    }),
    kind('delay', { to, wish }),
    kind('inquire', { to }),
    kind('intend', { to, wishes: z.array(wish).max(MOST_DEEDS) }),
    kind('plan', {
      add: z.array(z.object({ to, wish })).max(MOST_ASSIGNMENTS),
      isReview: z.boolean().optional(),
    }),
    kind('drop', {
      to,
      wish,
      cause: z.enum(DROP_CAUSES),
      cost: share.optional(),
      reason: reason.optional(),
    }),
    kind('explain', {
      deeds: deeds.min(1),
      reason,
      chance: share.nullable(),
      runnerUp: share.nullable(),
      instead: deeds.optional(),
    }),
    kind('justify', { to, reason, gain: share }),
    kind('suggest', { to, suggestion, gain: share }),
    kind('ping', { at: place }),
  ]);
  return z.object({ remark });
}

/** The seats that a remark names, at any depth. */
const seatsIn = (value: unknown): unknown[] =>
  Object.entries(value ?? {}).flatMap(([field, item]) => {
    if (typeof item === 'object') return seatsIn(item);
    return ['to', 'other', 'pawn', 'seat'].includes(field) ? [item] : [];
  });

export function whyNotSaid(seats: number, seat: Seat, remark: Remark): Refusal | null {
  if (seatsIn(remark).some((named) => Number(named) >= seats)) return refuse('noSuchSeat');
  // The `to` of a drop is whose task it was, not who is spoken to.
  const isToSelf = remark.kind !== 'drop' && 'to' in remark && remark.to === seat;
  return isToSelf ? refuse('talkToSelf') : null;
}
