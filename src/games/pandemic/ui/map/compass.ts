import { CITIES, type City } from '../../rules';
import { pointOf, type Point } from './geometry';

export const HEADINGS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** A city off to the side counts as this much farther than one straight ahead. */
const SIDEWAYS_COST = 2;

/** The nearest city that lies the way of `heading`, if any does. */
export function cityToward(from: City, heading: Point): City | undefined {
  const start = pointOf(from);
  return CITIES.map((city) => {
    const [east, south] = [pointOf(city).x - start.x, pointOf(city).y - start.y];
    const ahead = east * heading.x + south * heading.y;
    const aside = Math.abs(east * heading.y - south * heading.x);
    return { city, ahead, aside, cost: ahead + SIDEWAYS_COST * aside };
  })
    .filter(({ ahead, aside }) => ahead > aside / 2)
    .sort((a, b) => a.cost - b.cost)[0]?.city;
}
