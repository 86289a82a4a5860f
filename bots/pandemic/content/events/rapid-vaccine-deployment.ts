import { MOST_VACCINATED } from '../../../../src/games/pandemic/content/events/rapid-vaccine-deployment';
import { CITIES, COLORS } from '../../../../src/games/pandemic/rules';
import { removeCubes } from '../../model/cubes';
import { NO_ERRAND, using, withInputs } from '../../model/errand';
import { At, Count, NONE, type Position } from '../../model/layout';
import { LINK_COUNT, LINKS } from '../../model/map';
import { cityCures, cubesAt } from '../../model/position';
import { cubeHarm } from '../cube-harm';
import type { EventBot } from '../types';

// An errand's input is the first cube's city. The group grows from there, by the worst cube in reach.

const PLAY = using('rapidVaccineDeployment');
const GROUPS_TO_SEARCH = 3;
/** While another cure may come, habit keeps the event unless the cubes would do this much harm. */
const HABIT_HARM = 0.25;

/** The group that `growGroup` found last: a city for each cube. */
const group = { cities: new Uint8Array(MOST_VACCINATED), size: 0 };
/** By city. */
const taken = new Uint8Array(Count.Cities);

function harmOfNextCube(position: Position, city: number): number {
  const color = position[At.JustCured];
  const height = cubesAt(position, city, color) - taken[city];
  return height > 0 ? cubeHarm(position, city, color, height) : 0;
}

/** The city in or next to the group whose next cube does most harm, or `NONE`. */
function worstInReach(position: Position): number {
  let worst = NONE;
  let most = 0;
  for (let index = 0; index < group.size; index++) {
    const member = group.cities[index];
    for (let link = -1; link < LINK_COUNT[member]; link++) {
      const city = link < 0 ? member : LINKS[member][link];
      const harm = harmOfNextCube(position, city);
      if (harm <= most) continue;
      worst = city;
      most = harm;
    }
  }
  return worst;
}

/** Fills `group`, and returns the harm of its cubes. */
function growGroup(position: Position, start: number): number {
  let harm = 0;
  taken.fill(0);
  group.size = 0;
  for (
    let city = start;
    city !== NONE && group.size < MOST_VACCINATED;
    city = worstInReach(position)
  ) {
    harm += harmOfNextCube(position, city);
    taken[city]++;
    group.cities[group.size++] = city;
  }
  return harm;
}

const isStart = (position: Position, city: number): boolean =>
  position[At.JustCured] !== NONE && cubesAt(position, city, position[At.JustCured]) > 0;

export const rapidVaccineDeployment: EventBot = {
  worth: 0.12,
  followsCure: true,
  read(view, position) {
    position[At.JustCured] = view.step === 'afterCure' ? COLORS.indexOf(view.justCured!) : NONE;
  },
  effect(position, start) {
    growGroup(position, start);
    for (let index = 0; index < group.size; index++) {
      removeCubes(position, group.cities[index], position[At.JustCured], 1);
    }
    position[At.JustCured] = NONE;
  },
  moveFor(position, start) {
    growGroup(position, start);
    const cities = Array.from(group.cities.subarray(0, group.size), (city) => CITIES[city]);
    return { name: 'rapidVaccineDeployment', cities };
  },
  listErrands(position, list) {
    for (let city = 0; city < Count.Cities; city++) {
      if (isStart(position, city)) list.add(PLAY | withInputs(city));
    }
  },
  defense: {
    habit(position) {
      if (position[At.JustCured] === NONE) return NO_ERRAND;
      let best = NO_ERRAND;
      let most = cityCures(position) < Count.CityColors - 1 ? HABIT_HARM : 0;
      for (let city = 0; city < Count.Cities; city++) {
        const harm = isStart(position, city) ? growGroup(position, city) : 0;
        if (harm <= most) continue;
        best = PLAY | withInputs(city);
        most = harm;
      }
      return best;
    },
    options(position) {
      const starts = [...CITIES.keys()].filter((city) => isStart(position, city));
      starts.sort((a, b) => growGroup(position, b) - growGroup(position, a));
      return starts.slice(0, GROUPS_TO_SEARCH).map((city) => PLAY | withInputs(city));
    },
  },
};
