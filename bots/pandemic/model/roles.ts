import { ROLE, ROLES, type View } from '../../../src/games/pandemic/rules';
import { ROLE_BOTS } from '../content';
import { botOf } from '../content/bot-of';
import type { Flight, RoleBot, Shortcut } from '../content/types';
import { firstBit } from './cards';
import { At, NONE, type Position } from './layout';
import { setNumbers } from './numbers';
import { isEradicated } from './position';

// Calls the hooks of the roles at a table. Each hook has its own table, indexed by role.

const BOTS = ROLES.map((role) => botOf(ROLE_BOTS, role));
const byRole = <Key extends keyof RoleBot>(key: Key) => BOTS.map((bot) => bot[key]);

const ON_ARRIVE = byRole('onArrive');
const ON_CURE = byRole('onCure');
const GUARDS = byRole('guards');
const BLOCKS = byRole('blocks');
const CLEARS = byRole('clears');
const SHORTCUT = byRole('shortcut');
const FLIGHT = byRole('flight');
const MOVES_ANY_PAWN = byRole('movesAnyPawn');
const DEFENDS_CITIES = byRole('defendsCities');

export function readRole(view: View, position: Position, seat: number): void {
  const { role } = view.players[seat];
  const bot = botOf(ROLE_BOTS, role);
  position[At.Role + seat] = ROLES.indexOf(role);
  setNumbers(position, seat, ROLE[role].numbers);
  if (bot.guards) position[At.Guards] |= 1 << seat;
  if (bot.blocks) position[At.Blocks] |= 1 << seat;
  if (bot.givesAnyCard) position[At.GivesAnyCard] |= 1 << seat;
  if (!ROLE[role].whyNoMoves?.(view)) position[At.HasRoleMoves] |= 1 << seat;
  bot.read?.(view, position);
}

export function arrive(position: Position, pawn: number, city: number): void {
  position[At.Pawn + pawn] = city;
  ON_ARRIVE[position[At.Role + pawn]]?.(position, pawn);
}

export function callCureHooks(position: Position): void {
  for (let seat = 0; seat < position[At.Seats]; seat++) {
    ON_CURE[position[At.Role + seat]]?.(position, seat);
  }
}

/** Whether a role keeps cubes of every color out of `city`. */
export function isGuarded(position: Position, city: number): boolean {
  for (let seats = position[At.Guards]; seats; seats &= seats - 1) {
    const seat = firstBit(seats);
    if (GUARDS[position[At.Role + seat]]!(position, seat, city)) return true;
  }
  return false;
}

export function isBlocked(position: Position, city: number, color: number): boolean {
  if (isEradicated(position, color) || isGuarded(position, city)) return true;
  for (let seats = position[At.Blocks]; seats; seats &= seats - 1) {
    const seat = firstBit(seats);
    if (BLOCKS[position[At.Role + seat]]!(position, seat, city, color)) return true;
  }
  return false;
}

/** A mask of the colors that `pawn` would clear from a city by entering it. */
export const colorsClearedBy = (position: Position, pawn: number): number =>
  CLEARS[position[At.Role + pawn]]?.(position) ?? 0;

/** Whether it matters which cities `pawn` passes through. */
export function actsOnArrival(position: Position, pawn: number): boolean {
  const role = position[At.Role + pawn];
  return ON_ARRIVE[role] !== undefined && CLEARS[role]?.(position) !== 0;
}

/** The current seat's role, for its moves, or `NONE` if it lacks them in this edition. */
export function roleWithMoves(position: Position): number {
  const seat = position[At.Current];
  return position[At.HasRoleMoves] & (1 << seat) ? position[At.Role + seat] : NONE;
}

export function shortcutIn(position: Position): Shortcut | undefined {
  const role = roleWithMoves(position);
  return role === NONE ? undefined : SHORTCUT[role];
}

export function flightIn(position: Position): Flight | undefined {
  const role = roleWithMoves(position);
  return role === NONE ? undefined : FLIGHT[role];
}

export const givesAnyCard = (position: Position, seat: number): boolean =>
  (position[At.GivesAnyCard] & (1 << seat)) !== 0;

export const movesAnyPawn = (position: Position, seat: number): boolean =>
  MOVES_ANY_PAWN[position[At.Role + seat]] === true;

export const defendsCities = (position: Position, seat: number): boolean =>
  DEFENDS_CITIES[position[At.Role + seat]] === true;
