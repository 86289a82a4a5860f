import { BIT, numberOf } from '../../model/cards';
import { treatCubes } from '../../model/cubes';
import { At } from '../../model/layout';
import { cubesAt } from '../../model/position';
import type { EventBot } from '../types';

const IN_FORCE = BIT[numberOf('mobile-hospital')];

export const mobileHospital: EventBot = {
  worth: 0.05,
  opensTurn: true,
  read(view, position) {
    if (view.mobileHospital) position[At.DriveEvents] |= IN_FORCE;
  },
  allows: (position) => !(position[At.DriveEvents] & IN_FORCE),
  effect(position) {
    position[At.DriveEvents] |= IN_FORCE;
  },
  /** A bot names no color, so the most numerous goes. */
  onDrive(position, city) {
    if (position[At.Cubes + city] === 0) return;
    let most = 0;
    for (let color = 1; color < position[At.Colors]; color++) {
      if (cubesAt(position, city, color) > cubesAt(position, city, most)) most = color;
    }
    treatCubes(position, city, most, 1);
  },
};
