// What the roles at a table change, for rules that name none of them.
import type { Seat } from '../../core/types';
import { ROLE } from '../content/roles';
import { diceWith, lockedDice, sum } from './queries';
import type { CureRoll, Player, View } from './state';
import type { Face, Numbers, Role } from './vocabulary';

export const numbersOf = ({ role }: Pick<Player, 'role'>): Numbers => ROLE[role].numbers;

export const facesOf = (role: Role): readonly Face[] => ROLE[role].faces;

/** The different faces that the current player's dice can show, other than the biohazard. */
export const usefulFaces = (view: View): Face[] =>
  [...new Set(facesOf(view.players[view.current].role))].filter((face) => face !== 'biohazard');

export const givesFreely = ({ role }: Player): boolean => ROLE[role].givesFreely ?? false;

/** How many dice `seat` would throw with `roll`. */
export const freeDice = (view: View, seat: Seat): number =>
  numbersOf(view.players[seat]).dice - lockedDice(view, seat);

/** How many more of this turn's biohazards would leave the marker where it is. */
export const harmlessLeft = (view: View): number =>
  Math.max(
    0,
    numbersOf(view.players[view.current]).harmlessBiohazards - diceWith(view, 'lost').length,
  );

export const cureBonus = (role: Role): number => numbersOf({ role }).cureBonus;

export const cureTotal = (view: View, { rolls }: CureRoll): number =>
  sum(rolls) + cureBonus(view.players[view.current].role);
