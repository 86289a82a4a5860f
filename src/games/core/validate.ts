import type { z } from 'zod';
import { DRAFT_ARGUMENTS, undecidedSeats, whyDraftMoveIllegal, type DraftMove } from './draft';
import { argumentSchema, moveWith } from './moves';
import { noArguments, parse } from './schema';
import { isDraft, isUndo, type MatchMove, type MatchView } from './state';
import { isSay, sayArguments, whyNotSaid } from './talk';
import { refuse, type GameTypes, type Refusal, type Rules, type Seat } from './types';

export type Validation<T extends GameTypes = GameTypes> =
  { move: MatchMove<T>; refusal?: undefined } | { refusal: Refusal };

export const isDraftMove = (move: { name: string }): move is DraftMove =>
  Object.hasOwn(DRAFT_ARGUMENTS, move.name);

export function waitingFor<T extends GameTypes>(rules: Rules<T>, G: MatchView<T>): Seat[] {
  if (isDraft(G)) return undecidedSeats(G);
  return G.result ? [] : rules.waitingFor(G);
}

export const hidesHands = (rules: Rules, G: MatchView): boolean =>
  !isDraft(G) && (rules.privacy?.hidesHands(G) ?? false);

/** Whether a seat is being asked to play an event or pass. */
export function isInWindow(rules: Rules, G: MatchView, seat: Seat): boolean {
  const pass = moveWith(rules, 'passes');
  return pass !== null && !whyRefused(rules, G, seat, pass);
}

/** `Rules.whyIllegal`, widened to both phases and to the moves that every game has. */
export function whyRefused<T extends GameTypes>(
  rules: Rules<T>,
  G: MatchView<T>,
  seat: Seat,
  move: MatchMove<T>,
): Refusal | null {
  const seats = isDraft(G) ? G.picks : G.players;
  if (!Number.isInteger(seat) || seat < 0 || seat >= seats.length) return refuse('noSuchSeat');
  if (isDraft(G)) {
    return isDraftMove(move) ? whyDraftMoveIllegal(G, seat, move) : refuse('choosingRoles');
  }
  if (G.result) return refuse('gameOver');
  if (isDraftMove(move)) return refuse('alreadyDealt');
  if (isSay(move)) return whyNotSaid(seats.length, seat, move.remark);
  if (isUndo(move)) return G.undoableBy === seat ? null : refuse('nothingToUndo');
  return rules.whyIllegal(G, seat, move);
}

/** Programs often write `null` for an argument that they leave out. No game's move needs one. */
function withoutNulls(args: unknown): unknown {
  if (typeof args !== 'object' || args === null || Array.isArray(args)) return args;
  return Object.fromEntries(Object.entries(args).filter(([, value]) => value !== null));
}

type Schemas = Record<string, z.ZodType<object>>;
const schemasByGame = new WeakMap<Rules, Schemas>();

/** Kept, because building a schema costs far more than using one. */
function argumentSchemas(rules: Rules): Schemas {
  if (!schemasByGame.has(rules)) {
    const common = { ...DRAFT_ARGUMENTS, undo: noArguments, say: sayArguments(rules.topics) };
    const own = Object.values(rules.moves).map((move) => [move.name, argumentSchema(move)]);
    schemasByGame.set(rules, { ...Object.fromEntries(own), ...common });
  }
  return schemasByGame.get(rules)!;
}

/** `name` must be one of the game's moves. */
export function parseArguments(rules: Rules, name: string, args: unknown) {
  const given = Object.hasOwn(rules.moves, name) ? withoutNulls(args) : args;
  return parse(argumentSchemas(rules)[name], given ?? {});
}

/** Turns a name and arguments from anywhere into a legal move, or says why they are none. */
export function validateMove<T extends GameTypes>(
  rules: Rules<T>,
  G: MatchView<T>,
  seat: Seat,
  name: string,
  args: unknown,
): Validation<T> {
  if (!Object.hasOwn(argumentSchemas(rules), name)) {
    return { refusal: refuse('unknownMove', { name: name.slice(0, 40) }) };
  }
  const parsed = parseArguments(rules, name, args);
  if (parsed.error !== undefined) {
    return { refusal: refuse('badArguments', { detail: parsed.error }) };
  }
  const move = { ...parsed.value, name };
  const refusal = whyRefused(rules, G, seat, move);
  return refusal ? { refusal } : { move };
}
