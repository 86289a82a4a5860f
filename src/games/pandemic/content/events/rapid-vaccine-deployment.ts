import { unless } from '../../../core/types';
import { CITY, type City } from '../../rules/board';
import { defineEvent } from '../../rules/definitions';
import { citySchema, input, listOf } from '../../rules/inputs';
import { removeCubes } from '../../rules/pieces';
import { citiesWith, cubesIn } from '../../rules/queries';
import { whyCubesMissing } from '../../rules/refusals';
import type { View } from '../../rules/state';

const id = 'rapid-vaccine-deployment';
export const MOST_VACCINATED = 5;

const countOf = (city: City, cities: City[]) => cities.filter((each) => each === city).length;

function areLinked(cities: City[]): boolean {
  const reached = new Set(cities.slice(0, 1));
  // A Set's iterator also visits the entries that are added on the way.
  for (const city of reached) {
    for (const link of CITY[city].links) if (cities.includes(link)) reached.add(link);
  }
  return cities.every((city) => reached.has(city));
}

/** Every legal list, grown one cube at a time. */
function linkedGroups(view: View): City[][] {
  const color = view.justCured!;
  const groups = new Map(citiesWith(view, color).map((city): [string, City[]] => [city, [city]]));
  for (const group of groups.values()) {
    if (group.length === MOST_VACCINATED) break;
    for (const city of new Set(group.flatMap((each) => [each, ...CITY[each].links]))) {
      if (countOf(city, group) === cubesIn(view, city, color)) continue;
      const longer = [...group, city].sort();
      groups.set(longer.join(), longer);
    }
  }
  return [...groups.values()];
}

export const rapidVaccineDeployment = defineEvent({
  id,
  name: 'rapidVaccineDeployment',
  inputs: { cities: input('cities', listOf(citySchema), linkedGroups) },
  followsCure: true,
  whyIllegal: (view, _seat, { cities }) =>
    unless(cities.length >= 1 && cities.length <= MOST_VACCINATED, 'cubeCount', {
      most: MOST_VACCINATED,
    }) ??
    whyCubesMissing(
      view,
      cities.map((city) => ({ city, color: view.justCured! })),
    ) ??
    unless(areLinked(cities), 'notOneGroup'),
  effect(context, seat, { cities }) {
    const color = context.G.justCured!;
    for (const city of new Set(cities)) {
      removeCubes(context, seat, { city, color, count: countOf(city, cities), by: id }, 'swept');
    }
  },
});
