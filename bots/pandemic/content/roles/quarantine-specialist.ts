import { At } from '../../model/layout';
import { drives } from '../../model/map';
import type { RoleBot } from '../types';

export const quarantineSpecialist: RoleBot = {
  worth: 0.15,
  guards: (position, seat, city) => drives(position[At.Pawn + seat], city) <= 1,
  defendsCities: true,
};
