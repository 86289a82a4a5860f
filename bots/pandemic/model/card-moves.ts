import { EVENT, EVENTS, MOVES, ROLES, type Move } from '../../../src/games/pandemic/rules';
import { EVENT_BOTS, ROLE_BOTS } from '../content';
import { botOf } from '../content/bot-of';
import type { EventBot, MoveBot } from '../content/types';
import { BIT, numberOf } from './cards';
import { inputOf, MOVE_NAMES, moveOf, using, type Errand, type MoveLog } from './errand';
import { codecsOf, decodeMove, type InputCodec } from './inputs';
import { At, Limit, NONE, type Position } from './layout';
import { spendEvent } from './position';
import { arrive, changeRole, roleWithMoves } from './roles';

// The moves of roles and events, each joined to its bot side.

export interface CardMove<Bot = MoveBot> {
  /** Its errand, still without inputs. */
  use: Errand;
  bot: Bot;
  codecs: InputCodec[];
  isAction: boolean;
  /** The event card that it spends, or `NONE`. */
  card: number;
}

const join = <Bot extends MoveBot>(name: string, bot: Bot, card = NONE): CardMove<Bot> => ({
  use: using(name as Move['name']),
  bot,
  codecs: bot.moveFor ? [] : codecsOf(name),
  isAction: MOVES[name].cost === 'action',
  card,
});

const ORDER = Object.keys(EVENT_BOTS);

/** In the order of `EVENT_BOTS`. */
export const EVENT_MOVES = EVENTS.toSorted((a, b) => ORDER.indexOf(a) - ORDER.indexOf(b)).map(
  (id) => join(EVENT[id].name, botOf(EVENT_BOTS, id), numberOf(id)),
);

/** By role. */
export const ROLE_MOVES = ROLES.map((role) =>
  Object.entries(botOf(ROLE_BOTS, role).moves ?? {}).map(([name, bot]) => join(name, bot)),
);

const ROLE_JOBS = ROLE_MOVES.map((moves) => moves.find(({ bot }) => bot.listJobs));

/** The move that the mover's role can make at the end of a journey. */
export function roleJobIn(position: Position): CardMove | undefined {
  const role = roleWithMoves(position);
  return role === NONE ? undefined : ROLE_JOBS[role];
}

const CARD_MOVES: CardMove[] = [...EVENT_MOVES, ...ROLE_MOVES.flat()];
const BY_NUMBER = MOVE_NAMES.map((_, number) =>
  CARD_MOVES.find(({ use }) => moveOf(use) === number),
);

/** The bot side of a real move, unless it is a basic move or a role's route. */
export const botOfMove = ({ name }: Move): MoveBot | undefined =>
  BY_NUMBER[MOVE_NAMES.indexOf(name)]?.bot;

export const eventMoveOf = (card: number): CardMove<EventBot> =>
  EVENT_MOVES.find((move) => move.card === card)!;

/** A mask of the events whose bot passes `test`. */
export const eventsWhere = (test: (bot: EventBot) => unknown): number =>
  EVENT_MOVES.reduce((mask, { bot, card }) => (test(bot) ? mask | BIT[card] : mask), 0);

export const AFTER_CURE_EVENTS = eventsWhere((bot) => bot.followsCure);
const RESOLVED_LATER = eventsWhere((bot) => bot.resolve);
const citiesBefore = new Uint8Array(Limit.Seats);
const rolesBefore = new Uint8Array(Limit.Seats);

/** Carries out an errand with `Job.Use`: pays for the move, makes its effect, and calls hooks. */
export function useMove(position: Position, errand: Errand, log: MoveLog): void {
  const { bot, card, isAction } = BY_NUMBER[moveOf(errand)]!;
  const seats = position[At.Seats];
  const first = inputOf(errand, 0);
  const second = inputOf(errand, 1);
  const third = inputOf(errand, 2);
  log?.push(bot.moveFor?.(position, first, second, third) ?? decodeMove(errand));
  if (isAction) position[At.ActionsLeft]--;
  if (card !== NONE) {
    spendEvent(position, card);
    position[At.PendingEvents] |= BIT[card] & RESOLVED_LATER;
  }
  for (let pawn = 0; pawn < seats; pawn++) {
    citiesBefore[pawn] = position[At.Pawn + pawn];
    rolesBefore[pawn] = position[At.Role + pawn];
  }
  bot.effect(position, first, second, third);
  for (let pawn = 0; pawn < seats; pawn++) {
    const city = position[At.Pawn + pawn];
    if (city !== citiesBefore[pawn]) arrive(position, pawn, city);
    if (position[At.Role + pawn] !== rolesBefore[pawn]) changeRole(position, pawn);
  }
}
