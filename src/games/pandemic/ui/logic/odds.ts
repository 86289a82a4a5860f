import {
  CITIES,
  CITY,
  colorsOf,
  epidemicsToCome,
  type City,
  type Color,
  type View,
} from '../../rules';
import { futuresOf } from './futures';
import { PLAY_OUTS, playOuts } from './play-outs';

export interface CityOdds {
  /** The city gets a cube of any color, or breaks out. */
  infected: number;
  outbreak: number;
}

export interface Odds {
  epidemic: number;
  cities: Record<City, CityOdds>;
  /** The cities' figures come from play-outs. */
  isEstimate: boolean;
}

const noOdds = () =>
  Object.fromEntries(CITIES.map((city) => [city, { infected: 0, outbreak: 0 }])) as Odds['cities'];

/** Gives what one disease does to the cities, if cards of the given colors are drawn. */
function oddsOfColor(view: View, epidemics: number, color: Color) {
  const own = (city: City) => (CITY[city].color === color ? city : 'other');
  const cubes = Object.fromEntries(Object.entries(view.cubes).filter(([, here]) => here[color]));
  const patternOf = (drawn: string[]) => drawn.map((each) => each === color).join();
  const byPattern = new Map<string, { total: number; cities: Odds['cities'] }>();
  for (const { chance, drawn, infected, brokeOut } of futuresOf(
    { ...view, cubes },
    epidemics,
    own,
  )) {
    const sums = byPattern.get(patternOf(drawn)) ?? { total: 0, cities: noOdds() };
    byPattern.set(patternOf(drawn), sums);
    sums.total += chance;
    for (const city of new Set([...infected, ...brokeOut])) sums.cities[city].infected += chance;
    for (const city of brokeOut) sums.cities[city].outbreak += chance;
  }
  return (drawn: string[]) => byPattern.get(patternOf(drawn))!;
}

/** Removes rounding errors, so that a certainty is exactly 1. */
const tidy = (chance: number) => Math.round(chance * 1e9) / 1e9;

/**
 * There are too many orders of cards to try them all. But once the colors drawn are given, the
 * diseases are independent: so each is followed alone, and they are combined for each run of colors.
 */
function exactOdds(view: View, epidemics: number[]): Odds['cities'] {
  const cities = noOdds();
  for (const [count, weight] of epidemics.entries()) {
    if (weight === 0) continue;
    const diseases = colorsOf(view).map((color) => oddsOfColor(view, count, color));
    for (const { chance, drawn } of futuresOf(view, count, (city) => CITY[city].color)) {
      const given = diseases.map((oddsGiven) => oddsGiven(drawn));
      for (const city of CITIES) {
        for (const kind of ['infected', 'outbreak'] as const) {
          const spared = given.reduce(
            (rest, sums) => rest * (1 - sums.cities[city][kind] / sums.total),
            1,
          );
          cities[city][kind] += weight * chance * (1 - spared);
        }
      }
    }
  }
  return cities;
}

function estimatedOdds(view: View, count: number): Odds['cities'] {
  const cities = noOdds();
  for (const { infected, brokeOut } of playOuts(view, count)) {
    for (const city of infected) cities[city].infected += 1 / count;
    for (const city of brokeOut) cities[city].outbreak += 1 / count;
  }
  return cities;
}

/** What the rest of this turn holds if nobody acts any more, from what the whole table knows. */
export function oddsOf(view: View, playOutCount = PLAY_OUTS): Odds {
  const epidemics = epidemicsToCome(view);
  // A challenge ties the diseases to each other.
  const isEstimate = !!(view.rules.strain || view.rules.mutation) && epidemics.length > 0;
  const cities = isEstimate ? estimatedOdds(view, playOutCount) : exactOdds(view, epidemics);
  for (const odds of Object.values(cities))
    Object.assign(odds, { infected: tidy(odds.infected), outbreak: tidy(odds.outbreak) });
  return { epidemic: tidy((epidemics[1] ?? 0) + (epidemics[2] ?? 0)), cities, isEstimate };
}
