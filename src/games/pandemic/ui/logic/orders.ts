import { CITIES, CITY, colorsOf, cubesIn, type City, type View } from '../../rules';
import type { Odds } from './odds';
import type { Offer, Offers } from './offers';

export const ORDERS = ['near', 'danger', 'name'] as const;
export type Order = (typeof ORDERS)[number];

/** Any number of actions is cheaper than a card. */
export const priceOf = ({ cards, moves }: Offer): number => cards.length * 10 + moves.length;

export const worstCubes = (view: View, city: City): number =>
  Math.max(...colorsOf(view).map((color) => cubesIn(view, city, color)));

/** Every city, by the number of links from `home`. */
function outwardFrom(home: City): City[] {
  const cities = new Set([home]);
  for (const city of cities) for (const link of CITY[city].links) cities.add(link);
  return [...cities];
}

interface Sorting {
  view: View;
  home: City;
  offers: Offers;
  odds: Odds | null;
  compareNames(a: City, b: City): number;
}

const UNREACHABLE = 100;

export function citiesIn(
  order: Order,
  { view, home, offers, odds, compareNames }: Sorting,
): City[] {
  if (order === 'name') return CITIES.toSorted(compareNames);
  const price = (city: City) => {
    const [best] = offers.get(city) ?? [];
    return city === home ? 0 : best ? priceOf(best) : UNREACHABLE;
  };
  const safety = (city: City) => -worstCubes(view, city) - (odds?.cities[city].outbreak ?? 0);
  const rank = order === 'near' ? price : safety;
  return outwardFrom(home).sort((a, b) => rank(a) - rank(b));
}
