// The cards' bot files, indexed once for the hot loops, and the calls of their hooks.
import {
  EVENT,
  EVENTS,
  FACES,
  ROLES,
  usesOf,
  type Move,
  type Use,
} from '../../../src/games/the-cure/rules';
import { EVENT_BOTS, ROLE_BOTS } from '../content';
import type { EventBot, Timing } from '../content/types';
import { ready, spendDie } from './dice';
import { buy, canBuy, isInForce } from './events';
import { moveCode, note, type Inputs } from './plan';
import { At, currentRegion, currentRole, roleAt, type Position } from './position';

/** A move that a card adds. Its cost is a die that shows `face`, or else the price of `event`. */
export interface CardMove<Bot = EventBot> {
  bot: Bot;
  name: Move['name'];
  code: number;
  face: number;
  event: number;
}

/** By role. */
export const ROLE_BOT = ROLES.map((id) => ROLE_BOTS[id]);

const ROLE_MOVES = ROLE_BOT.flatMap(({ moves = {} }) =>
  (Object.keys(moves) as Use[]).map((name): CardMove => {
    const face = FACES.findIndex((shown) => usesOf(shown).includes(name));
    return { bot: moves[name]!, name, code: moveCode(name), face, event: -1 };
  }),
);

/** By event. */
export const EVENT_MOVES = EVENTS.map((id, event): CardMove => {
  const name = EVENT[id].name as Move['name'];
  return { bot: EVENT_BOTS[id], name, code: moveCode(name), face: -1, event };
});

/** The roles' first, then the events' in the order of `EVENTS`. */
const CARD_MOVES = [...ROLE_MOVES, ...EVENT_MOVES];

export const movesWith = <Hook extends keyof EventBot>(hook: Hook) =>
  CARD_MOVES.filter(
    (move): move is CardMove<EventBot & Required<Pick<EventBot, Hook>>> =>
      move.bot[hook] !== undefined,
  );

export const movesTimed = (wanted: Timing) =>
  movesWith('options').filter(({ bot: { timing = 'any' } }) => timing === wanted);

export const canUse = (position: Position, { face, event }: CardMove): boolean =>
  event < 0 ? ready(position, face) > 0 : canBuy(position, event);

export function firstUsable<Some extends CardMove>(position: Position, moves: Some[]): Some | null {
  for (let index = 0; index < moves.length; index++) {
    if (canUse(position, moves[index])) return moves[index];
  }
  return null;
}

/** Makes any card's move with the given inputs: pays for it, notes it, and applies it. */
export function use(position: Position, move: CardMove, inputs: Inputs = []): void {
  const from = currentRegion(position);
  if (move.event < 0) spendDie(position, move.code, move.face);
  else buy(position, move.code, move.event);
  for (const input of inputs) note(position, input);
  move.bot.effect?.(position, inputs);
  if (currentRegion(position) !== from) arrive(position);
}

const ON_ARRIVE = ROLE_BOT.map((role) => role.onArrive);
const ON_ACTIONS_END = ROLE_BOT.map((role) => role.onActionsEnd);
const GIFT_OUT_OF_TURN = ROLE_BOT.map((role) => role.giftOutOfTurn);
const ARRIVAL_EVENTS = movesWith('onArrive');
const DRAW_EVENTS = movesWith('onDraw');

export const roleActsOnArrival = (position: Position) =>
  ON_ARRIVE[currentRole(position)] !== undefined;

export function eventActsOnArrival(position: Position): boolean {
  for (const { event } of ARRIVAL_EVENTS) if (isInForce(position, event)) return true;
  return false;
}

/** The current player has entered a region. As in the rules, the role acts before the events. */
export function arrive(position: Position): void {
  position[At.TreatsLeft] = 0;
  ON_ARRIVE[currentRole(position)]?.(position);
  for (let index = 0; index < ARRIVAL_EVENTS.length; index++) {
    const { event, bot } = ARRIVAL_EVENTS[index];
    if (isInForce(position, event)) bot.onArrive(position);
  }
}

/** Another player has been moved into a region. Only its role acts there. */
export function arriveOutOfTurn(position: Position, pawn: number): void {
  const current = position[At.Current];
  position[At.Current] = pawn;
  ON_ARRIVE[currentRole(position)]?.(position);
  position[At.Current] = current;
}

export function beforeRoll(position: Position): void {
  const from = currentRegion(position);
  ROLE_BOT[currentRole(position)].beforeRoll?.(position);
  if (currentRegion(position) !== from) arrive(position);
}

export const onActionsEnd = (position: Position) =>
  ON_ACTIONS_END[currentRole(position)]?.(position);

export function onDraw(position: Position, drawn: number[]): void {
  for (const move of DRAW_EVENTS)
    if (isInForce(position, move.event)) move.bot.onDraw(position, drawn);
}

/** The samples that another player should hand to the current one now, if any. */
export function giftOutOfTurn(position: Position): { from: number; color: number } | null {
  for (let from = 0; from < position[At.Seats]; from++) {
    if (from === position[At.Current]) continue;
    const color = GIFT_OUT_OF_TURN[position[roleAt(from)]]?.(position, from) ?? -1;
    if (color >= 0) return { from, color };
  }
  return null;
}
