// The moves that a runner makes without asking a bot, and its check of those that a bot gives.
import {
  isDraft,
  validateMove,
  moveWith,
  RANDOM_ROLE,
  say,
  type MatchMove,
  type PlayView,
  type Refusal,
  type Seat,
} from '../../src/games/core';
import { BOTS_MOVE_LIMIT } from '../../src/games/core/move-limit';
import { GAME_BOTS } from '../index';
import type { BotSeat } from './host';

/** More than a bot says at one time. */
const ROOM_FOR_TALK = 100;

export class IllegalMove extends Error {
  constructor(
    readonly seat: Seat,
    readonly move: MatchMove,
    readonly refusal: Refusal,
  ) {
    super(`Seat ${seat} may not make ${JSON.stringify(move)}: ${refusal.code}.`);
  }
}

export const refusalOf = ({ rules, state, seat }: BotSeat, move: MatchMove) =>
  validateMove(rules, state.G, seat, move.name, move).refusal;

export function assertLegal(botSeat: BotSeat, move: MatchMove): void {
  const refusal = refusalOf(botSeat, move);
  if (refusal) throw new IllegalMove(botSeat.seat, move, refusal);
}

/** Past the move limit every remark is refused, and the moves that go with it would be too. */
export const mayTalk = ({ state }: BotSeat): boolean =>
  state._stateID + ROOM_FOR_TALK < BOTS_MOVE_LIMIT;

/** A move that a bot makes at once and without search, whoever the game is waiting for. */
export function automaticMove({ rules, state: { G }, seat, isStandIn }: BotSeat): MatchMove | null {
  if (isDraft(G)) {
    // Leaving the role to chance gives the people at the table first pick.
    const leaveToChance = { name: 'chooseRole', role: RANDOM_ROLE };
    return G.picks[seat] === null ? leaveToChance : null;
  }
  return G.result ? null : (GAME_BOTS[rules.name].automaticMove?.(G, seat, isStandIn) ?? null);
}

/** What a bot says of an automatic move. */
export function remarksOn(botSeat: BotSeat, move: MatchMove): MatchMove[] {
  const { rules, state, seat, people, isStandIn } = botSeat;
  if (isDraft(state.G) || isStandIn || people.length === 0 || people.includes(seat)) return [];
  const remark = GAME_BOTS[rules.name].explainAutomatic?.(state.G, seat, move);
  return remark && mayTalk(botSeat) ? [say(remark)] : [];
}

/** A legal move for an awaited seat whose bot has failed. If it can, it spends nothing. */
export function safeMove(botSeat: BotSeat): MatchMove {
  const { rules, state, seat } = botSeat;
  const { endTurn } = GAME_BOTS[rules.name];
  const harmless = [moveWith(rules, 'passes'), moveWith(rules, 'accepts'), endTurn];
  const legal = rules.legalMoves(state.G as PlayView, seat);
  return (
    harmless.find((move) => move && !refusalOf(botSeat, move)) ??
    // Any one move might be repeatable for ever.
    legal[Math.floor(Math.random() * legal.length)]
  );
}
