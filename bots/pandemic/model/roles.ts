import { ROLE, ROLES, type View } from '../../../src/games/pandemic/rules';
import { ROLE_BOTS } from '../content';
import { botOf } from '../content/bot-of';
import type { Flight, RoleBot, Shortcut } from '../content/types';
import { firstBit } from './cards';
import type { CardSource } from './decks';
import { At, Limit, NONE, type Position } from './layout';
import { setNumbers } from './numbers';
import { isEradicated } from './position';

// Calls the hooks of the roles at a table. Each hook has its own table, indexed by role.

const BOTS = ROLES.map((role) => botOf(ROLE_BOTS, role));
const byRole = <Key extends keyof RoleBot>(key: Key) => BOTS.map((bot) => bot[key]);

const ON_ARRIVE = byRole('onArrive');
const ON_CURE = byRole('onCure');
const ON_TURN_BEGIN = byRole('onTurnBegin');
const GUARDS = byRole('guards');
const BLOCKS = byRole('blocks');
const CLEARS = byRole('clears');
const CUBES_SWEPT = byRole('cubesSwept');
const KEEPS_DIRECT_FARE = byRole('keepsDirectFare');
const SHORTCUT = byRole('shortcut');
const FLIGHT = byRole('flight');
const MOVES_ANY_PAWN = byRole('movesAnyPawn');
const DEFENDS_CITIES = byRole('defendsCities');

const SEAT_MASKS = [
  [At.Guards, 'guards'],
  [At.Blocks, 'blocks'],
  [At.GivesAnyCard, 'givesAnyCard'],
  [At.TakesAnyCard, 'takesAnyCard'],
  [At.KeepsSpecimens, 'keepsSpecimens'],
] as const;

/** Copies in the numbers and the traits of the seat's role. */
function applyRole(position: Position, seat: number): void {
  const role = position[At.Role + seat];
  setNumbers(position, seat, ROLE[ROLES[role]].numbers);
  for (const [at, trait] of SEAT_MASKS) {
    if (BOTS[role][trait]) position[at] |= 1 << seat;
    else position[at] &= ~(1 << seat);
  }
}

export function readRoles(view: View, position: Position): void {
  ROLES.forEach((id, role) => {
    if (!ROLE[id].whyNoMoves?.(view)) position[At.RolesWithMoves] |= 1 << role;
    if (BOTS[role].hasUsedPower?.(view)) position[At.UsedPowers] |= 1 << role;
  });
  view.players.forEach(({ role }, seat) => {
    position[At.Role + seat] = ROLES.indexOf(role);
    applyRole(position, seat);
  });
}

/** Call it once a move has given `seat` another role. */
export function changeRole(position: Position, seat: number): void {
  applyRole(position, seat);
  BOTS[position[At.Role + seat]].onAssign?.(position, seat);
}

export function callTurnHook(position: Position, source: CardSource): void {
  ON_TURN_BEGIN[position[At.Role + position[At.Current]]]?.(position, source);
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

/** The cubes that `pawn` would remove by entering `city`, if its role has `cubesSwept`. */
export const cubesSweptBy = (position: Position, pawn: number, city: number): number =>
  CUBES_SWEPT[position[At.Role + pawn]]?.(position, city) ?? 0;

/** Whether it matters which cities `pawn` passes through. */
export function actsOnArrival(position: Position, pawn: number): boolean {
  const role = position[At.Role + pawn];
  return ON_ARRIVE[role] !== undefined && CLEARS[role]?.(position) !== 0;
}

/** A seat's role, for its moves, or `NONE` if it lacks them in this edition. */
export function roleWithMoves(position: Position, seat = position[At.Current]): number {
  const role = position[At.Role + seat];
  return position[At.RolesWithMoves] & (1 << role) ? role : NONE;
}

export function shortcutOf(position: Position, seat: number): Shortcut | undefined {
  const role = roleWithMoves(position, seat);
  return role === NONE ? undefined : SHORTCUT[role];
}

export function flightOf(position: Position, seat: number): Flight | undefined {
  const role = roleWithMoves(position, seat);
  return role === NONE ? undefined : FLIGHT[role];
}

export const shortcutIn = (position: Position) => shortcutOf(position, position[At.Current]);
export const flightIn = (position: Position) => flightOf(position, position[At.Current]);

export const givesAnyCard = (position: Position, seat: number): boolean =>
  (position[At.GivesAnyCard] & (1 << seat)) !== 0;

/** Whether any card can go from `giver` to `taker` wherever they meet, by the role of either. */
export const passesAnyCard = (position: Position, giver: number, taker: number): boolean =>
  givesAnyCard(position, giver) || (position[At.TakesAnyCard] & (1 << taker)) !== 0;

export const keepsDirectFare = (position: Position, seat: number): boolean =>
  KEEPS_DIRECT_FARE[position[At.Role + seat]] === true;

export const movesAnyPawn = (position: Position, seat: number): boolean =>
  MOVES_ANY_PAWN[position[At.Role + seat]] === true;

/** A mask of the seats whose pawns the mover's actions may move, besides its own. */
export const movablePawns = (position: Position): number =>
  movesAnyPawn(position, position[At.Current]) ? (1 << Limit.Seats) - 1 : position[At.LentPawns];

export const defendsCities = (position: Position, seat: number): boolean =>
  DEFENDS_CITIES[position[At.Role + seat]] === true;
