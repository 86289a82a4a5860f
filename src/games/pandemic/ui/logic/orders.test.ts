import { player, scenario } from '../../testing/scenario';
import { offersFor } from './offers';
import { citiesIn } from './orders';

test.each([
  ['near', ['atlanta', 'chicago', 'miami', 'washington', 'sydney']],
  ['danger', ['lagos', 'paris', 'atlanta']],
  ['name', ['algiers', 'atlanta', 'baghdad']],
])('the list by %s starts with %j', (order, first) => {
  const view = scenario({
    players: [player('medic', ['sydney']), player('scientist')],
    cubes: { paris: { blue: 1, black: 1 }, lagos: { yellow: 2 } },
    actionsLeft: 1,
  }).view(0);
  const offers = offersFor(view, 0, { kind: 'travel' }, 0);
  const compareNames = (a, b) => a.localeCompare(b);
  const cities = citiesIn(order, { view, home: 'atlanta', offers, odds: null, compareNames });
  expect(cities).toHaveLength(48);
  expect(cities.slice(0, first.length).toSorted()).toEqual(first.toSorted());
});
