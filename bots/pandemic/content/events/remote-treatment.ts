import { CITIES, COLORS } from '../../../../src/games/pandemic/rules';
import { removeCubes } from '../../model/cubes';
import { NO_ERRAND, using, withInputs, type Errand } from '../../model/errand';
import { At, Count, Limit, NONE, type Position } from '../../model/layout';
import { refreshOdds } from '../../model/odds';
import { cubesAt } from '../../model/position';
import { isInfectionNext } from '../before-infection';
import { cubeHarm } from '../cube-harm';
import type { EventBot } from '../types';

// An errand's inputs are the first cube's city, the second's or `NONE`, and both their colors.

const PLAY = using('remoteTreatment');
/** Habit plays the event for cubes that would do this much harm, and a search tries it for less. */
const HABIT_HARM = 1.1;
const LEAST_HARM = 0.6;

const firstColor = (colors: number) => colors % Limit.Colors;
const secondColor = (colors: number) => Math.floor(colors / Limit.Colors);

/** The cube that does most harm. `find` fills it in, so that a simulation allocates nothing. */
class WorstCube {
  city = NONE;
  color = 0;
  harm = 0;

  find(position: Position, taken?: WorstCube): void {
    this.city = NONE;
    this.color = this.harm = 0;
    for (let city = 0; city < Count.Cities; city++) {
      for (let color = 0; position[At.Cubes + city] >> (2 * color); color++) {
        const isTaken = city === taken?.city && color === taken.color;
        const height = cubesAt(position, city, color) - Number(isTaken);
        const harm = height > 0 ? cubeHarm(position, city, color, height) : 0;
        if (harm <= this.harm) continue;
        this.city = city;
        this.color = color;
        this.harm = harm;
      }
    }
  }
}

const first = new WorstCube();
const second = new WorstCube();

/** The play that removes the two worst cubes, or `NO_ERRAND` unless they do more than `harm`. */
function playAbove(position: Position, harm: number): Errand {
  first.find(position);
  second.find(position, first);
  if (first.harm + second.harm <= harm) return NO_ERRAND;
  return PLAY | withInputs(first.city, second.city, first.color + second.color * Limit.Colors);
}

function defenseAbove(position: Position, harm: number): Errand {
  if (!isInfectionNext(position) || position[At.SkipsInfection]) return NO_ERRAND;
  refreshOdds(position);
  return playAbove(position, harm);
}

export const remoteTreatment: EventBot = {
  worth: 0.22,
  effect(position, city, other, colors) {
    removeCubes(position, city, firstColor(colors), 1);
    if (other !== NONE) removeCubes(position, other, secondColor(colors), 1);
  },
  moveFor(_position, city, other, colors) {
    const cubes = [{ city: CITIES[city], color: COLORS[firstColor(colors)] }];
    if (other !== NONE) cubes.push({ city: CITIES[other], color: COLORS[secondColor(colors)] });
    return { name: 'remoteTreatment', cubes };
  },
  listErrands(position, list) {
    const errand = playAbove(position, 0);
    if (errand !== NO_ERRAND) list.add(errand);
  },
  isAlsoPlanned: true,
  defense: {
    habit: (position) => defenseAbove(position, HABIT_HARM),
    options: (position) =>
      [defenseAbove(position, LEAST_HARM)].filter((each) => each !== NO_ERRAND),
  },
};
