// What the roles at a table change, for rules that name none of them.
import type { Seat } from '../../core/types';
import { ROLE } from '../content';
import type { City } from './board';
import type { Color } from './colors';
import type { Blocker } from './facts';
import { hooksInForce, sumInForce } from './in-force';
import { colorsOf } from './queries';
import type { Player, View } from './state';
import { ROLES, type Numbers } from './vocabulary';

export const numbersOf = ({ role }: Pick<Player, 'role'>): Numbers => ROLE[role].numbers;

/** The most that any role has of a number. */
export const highest = (key: keyof Numbers): number =>
  Math.max(...ROLES.map((role) => numbersOf({ role })[key]));

const roleAt = (view: View, seat: Seat) => ROLE[view.players[seat].role];

export const mayGive = (view: View, seat: Seat, card: City): boolean =>
  card === view.players[seat].city || (roleAt(view, seat).mayGive?.(view, seat, card) ?? false);

export const mayMovePawn = (view: View, seat: Seat, pawn: Seat): boolean =>
  pawn === seat ||
  roleAt(view, seat).mayMovePawn?.(view, seat, pawn) ||
  (seat === view.current && hooksInForce(view).some((hooks) => hooks.lendsPawn?.(view, pawn)));

export const keepsFare = (view: View, seat: Seat, journey: string): boolean =>
  roleAt(view, seat).keepsFare?.(view, seat, journey) ?? false;

/** How many of a cure's cards `seat`'s specimens could stand for now. */
export const cardsSpared = (view: View, seat: Seat, color: Color): number =>
  roleAt(view, seat).cardsSpared?.(view, seat, color) ?? 0;

/** How many cards `seat` must spend on this cure, with or without specimens. */
export const cardsForCure = (view: View, seat: Seat, color: Color, specimens = false): number =>
  numbersOf(view.players[seat]).cardsToCure +
  sumInForce(view, (hooks) => hooks.extraCureCards?.(view, color)) -
  (specimens ? cardsSpared(view, seat, color) : 0);

/** The cities that `seat` keeps free of all new cubes. */
export const zoneOf = (view: View, seat: Seat): City[] =>
  roleAt(view, seat).zone?.(view, seat) ?? [];

const blocks = (view: View, seat: Seat, city: City, color: Color): boolean =>
  zoneOf(view, seat).includes(city) ||
  (roleAt(view, seat).blocksCubes?.(view, seat, city, color) ?? false);

/** Whether `seat`'s pawn keeps some cubes out of the city that it stands in. */
export const guardsOwnCity = (view: View, seat: Seat): boolean =>
  colorsOf(view).some((color) => blocks(view, seat, view.players[seat].city, color));

/** What keeps cubes of `color` out of `city`, if anything does. */
export function blockerAt(view: View, city: City, color: Color): Blocker | null {
  if (view.cures[color] === 'eradicated') return 'eradicated';
  return view.players.find((_, seat) => blocks(view, seat, city, color))?.role ?? null;
}
