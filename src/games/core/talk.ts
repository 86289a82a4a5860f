import { z } from 'zod';
import { seatSchema } from './schema';
import { refuse, type GameTypes, type Refusal, type Seat } from './types';

export const MOST_DEEDS = 6;

/** The things that a game's players talk about, as data. Its locale has a phrase for each type. */
export type Topics = Record<'wish' | 'deed' | 'reason' | 'hope' | 'suggestion', { type: string }>;
export type TopicSchemas<T extends Topics> = { [Topic in keyof Topics]: z.ZodType<T[Topic]> };
export type TopicsFrom<Schemas extends TopicSchemas<Topics>> = {
  [Topic in keyof Topics]: z.output<Schemas[Topic]>;
};

/** `underway` keeps the wish open for later turns; the other verdicts close it. */
const VERDICTS = ['granted', 'underway', 'tooCostly', 'impossible'] as const;

/** Chances, costs and gains are shares of games won, from 0 to 1. */
export type Remark<T extends GameTypes = GameTypes> =
  /** A seat has one open wish at most; a `null` withdraws it. */
  | { kind: 'ask'; to: Seat; wish: T['topics']['wish'] | null }
  | {
      kind: 'answer';
      to: Seat;
      wish: T['topics']['wish'];
      verdict: (typeof VERDICTS)[number];
      cost: number;
    }
  | {
      kind: 'explain';
      deeds: T['topics']['deed'][];
      reason: T['topics']['reason'];
      hope: T['topics']['hope'] | null;
      /** Of winning after this plan, and after the next best one. */
      chance: number | null;
      runnerUp: number | null;
    }
  | { kind: 'suggest'; to: Seat; suggestion: T['topics']['suggestion']; gain: number };

/** What has been said lately. It changes no rule, and no record keeps it. */
export interface Talk<T extends GameTypes = GameTypes> {
  /** Each seat's latest remark of each kind, oldest first. */
  remarks: { seat: Seat; remark: Remark<T> }[];
  /** Open wishes: `to` is the seat that was asked. */
  wishes: { from: Seat; to: Seat; wish: T['topics']['wish'] }[];
}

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

export function sayArguments({ wish, deed, reason, hope, suggestion }: TopicSchemas<Topics>) {
  const share = z.number().min(0).max(1);
  const to = seatSchema;
  const remark = z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('ask'), to, wish: wish.nullable() }),
    z.object({ kind: z.literal('answer'), to, wish, verdict: z.enum(VERDICTS), cost: share }),
    z.object({
      kind: z.literal('explain'),
      deeds: z.array(deed).min(1).max(MOST_DEEDS),
      reason,
      hope: hope.nullable(),
      chance: share.nullable(),
      runnerUp: share.nullable(),
    }),
    z.object({ kind: z.literal('suggest'), to, suggestion, gain: share }),
  ]);
  return z.object({ remark });
}

/** The seats that a remark names, at any depth. */
const seatsIn = (value: unknown): unknown[] =>
  Object.entries(value ?? {}).flatMap(([field, item]) => {
    if (typeof item === 'object') return seatsIn(item);
    return ['to', 'other', 'pawn'].includes(field) ? [item] : [];
  });

export function whyNotSaid(seats: number, seat: Seat, remark: Remark): Refusal | null {
  if (seatsIn(remark).some((named) => Number(named) >= seats)) return refuse('noSuchSeat');
  return 'to' in remark && remark.to === seat ? refuse('talkToSelf') : null;
}

/** A suggestion is for the turn in which it was made, and an answer lasts until its seat's next. */
export const atTurnOf = <T extends GameTypes>(current: Seat, talk: Talk<T>): Talk<T> => ({
  ...talk,
  remarks: talk.remarks.filter(({ seat, remark: { kind } }) =>
    kind === 'answer' ? seat !== current : kind !== 'suggest',
  ),
});

export function hear<T extends GameTypes>(talk: Talk<T>, seat: Seat, remark: Remark<T>): Talk<T> {
  const earlier = talk.remarks.filter(
    (said) => said.seat !== seat || said.remark.kind !== remark.kind,
  );
  const remarks = [...earlier, { seat, remark }];
  if (remark.kind === 'ask') {
    const { to, wish } = remark;
    const others = talk.wishes.filter((open) => open.to !== to);
    if (!wish) return { remarks: earlier, wishes: others };
    return { remarks, wishes: [...others, { from: seat, to, wish }] };
  }
  const closes = remark.kind === 'answer' && remark.verdict !== 'underway';
  return { remarks, wishes: talk.wishes.filter((open) => !closes || open.to !== seat) };
}
