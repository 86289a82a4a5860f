import { CITIES } from '../../rules';
import { cityToward, HEADINGS } from './compass';

test('the arrow keys lead from every city to every other', () => {
  const steps = new Map(
    CITIES.map((city) => [
      city,
      Object.values(HEADINGS).flatMap((way) => cityToward(city, way) ?? []),
    ]),
  );
  for (const start of CITIES) {
    const reached = new Set([start]);
    for (const city of reached) for (const next of steps.get(city)) reached.add(next);
    expect(CITIES.filter((city) => !reached.has(city))).toEqual([]);
  }
});

test.each([
  ['atlanta', 'ArrowRight', 'washington'],
  ['lima', 'ArrowDown', 'santiago'],
  ['sydney', 'ArrowRight', undefined],
])('from %s, %s leads to %s', (from, key, to) => {
  expect(cityToward(from, HEADINGS[key])).toBe(to);
});
