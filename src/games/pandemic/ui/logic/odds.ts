import { COLORS, type Color } from '../../../core';
import {
  CARDS_PER_DRAW,
  CITIES,
  CITY,
  CUBES_PER_CITY,
  cubesIn,
  infectionRate,
  playerCardsLeft,
  type City,
  type Fact,
  type Pile,
  type View,
} from '../../rules';
import { infect } from '../../rules/disease';
import { UNOBSERVED, withEmptyDecks } from './rehearse';

export interface CityOdds {
  /** It gets a cube of any color, or breaks out. */
  infected: number;
  outbreak: number;
}

export interface Odds {
  epidemic: number;
  cities: Record<City, CityOdds>;
}

// Every way in which the rest of the turn can go is weighed, through the rules' own `infect`.
// A color's cubes depend on that color's cards alone, but a city can be reached by two colors.
// So the futures are followed once for each color, and the colors are then taken as independent.

/** A card of another color than the one followed. */
const OTHER = '';
type Card = City | typeof OTHER;

interface Future {
  chance: number;
  cubes: View['cubes'];
  layers: Card[][];
  discard: Card[];
  /** Sorted, with a city once for each cube that it got or each outbreak that it had. */
  infected: City[];
  brokeOut: City[];
}

/** The chances of no, one and two epidemics among the next `cards` player cards. */
function epidemicsIn([pile, ...below]: Pile[], cards: number): number[] {
  if (cards === 0) return [1, 0, 0];
  if (pile.size === 0) return epidemicsIn(below, cards);
  const chance = pile.epidemics / pile.size;
  const after = (drawn: number) =>
    epidemicsIn([{ size: pile.size - 1, epidemics: pile.epidemics - drawn }, ...below], cards - 1);
  const [calm, struck] = [after(0), [0, ...after(1)]];
  return calm.map((share, count) => (1 - chance) * share + chance * struck[count]);
}

function strike(view: View, future: Future, city: City, count: number): Future {
  const [infected, brokeOut] = [[...future.infected], new Set(future.brokeOut)];
  const state = withEmptyDecks({ ...view, cubes: { ...future.cubes }, outbreaks: 0 });
  const note = (fact: Fact) => {
    if (fact.type === 'cubes') infected.push(...Array<City>(fact.count).fill(fact.city));
    if (fact.type === 'outbreak') brokeOut.add(fact.city);
  };
  infect(state, city, count, 'infection', { ...UNOBSERVED, note });
  return {
    ...future,
    cubes: state.cubes,
    infected: infected.sort(),
    brokeOut: [...brokeOut].sort(),
  };
}

/** The futures after one more infection card. Those that end up alike become one. */
function flip(view: View, futures: Future[], end: 'top' | 'bottom'): Future[] {
  const merged = new Map<string, Future>();
  for (const future of futures) {
    if (future.layers.length === 0) return futures;
    const depth = end === 'top' ? 0 : future.layers.length - 1;
    const layer = future.layers[depth];
    for (const card of new Set(layer)) {
      const rest = layer.toSpliced(layer.indexOf(card), 1);
      const drawn: Future = {
        ...future,
        chance: (future.chance * layer.filter((each) => each === card).length) / layer.length,
        layers: future.layers.with(depth, rest).filter(({ length }) => length > 0),
        discard: [...future.discard, card].sort(),
      };
      const next = card ? strike(view, drawn, card, end === 'top' ? 1 : CUBES_PER_CITY) : drawn;
      const key = [next.layers.join('/'), next.infected, next.brokeOut].join('|');
      merged.set(key, { ...next, chance: next.chance + (merged.get(key)?.chance ?? 0) });
    }
  }
  return [...merged.values()];
}

const intensify = (future: Future): Future =>
  future.discard.length === 0
    ? future
    : { ...future, layers: [future.discard, ...future.layers], discard: [] };

/** How the turn can end for one color, if `epidemics` are still to begin. */
function futuresOf(view: View, color: Color, epidemics: number): Future[] {
  const masked = (cards: City[]) =>
    cards.map((city): Card => (CITY[city].color === color ? city : OTHER)).sort();
  const present = CITIES.filter((city) => cubesIn(view, city, color) > 0);
  let futures: Future[] = [
    {
      chance: 1,
      cubes: Object.fromEntries(present.map((city) => [city, view.cubes[city]])),
      layers: view.infectionLayers.map(masked),
      discard: masked(view.infectionDiscard),
      infected: [],
      brokeOut: [],
    },
  ];
  if (view.progress === 'intensify') futures = futures.map(intensify);
  for (let count = 0; count < epidemics; count++)
    futures = flip(view, futures, 'bottom').map(intensify);
  if (view.quietNight && view.infectionsDone === 0) return futures;
  const rate = infectionRate({ ...view, epidemics: view.epidemics + epidemics });
  for (let done = view.infectionsDone; done < rate; done++) futures = flip(view, futures, 'top');
  return futures;
}

/** The chances of no, one and two more epidemics this turn. Empty if the game ends first. */
function epidemicsToCome(view: View): number[] {
  if (view.result) return [];
  if (view.progress !== 'actions') return [0, 0, 0].with(view.epidemicsPending, 1);
  return playerCardsLeft(view) < CARDS_PER_DRAW
    ? []
    : epidemicsIn(view.playerPiles, CARDS_PER_DRAW);
}

/** Clears the dust of adding fractions, so that a certainty is exactly 1. */
const tidy = (chance: number) => Math.round(chance * 1e9) / 1e9;

/** What the rest of this turn holds if nobody acts any more, from what the whole table knows. */
export function oddsOf(view: View): Odds {
  const epidemics = epidemicsToCome(view);
  const blank = () =>
    Object.fromEntries(
      CITIES.map((city) => [city, { infected: 0, outbreak: 0 }]),
    ) as Odds['cities'];
  const cities = blank();

  for (const [count, weight] of epidemics.entries()) {
    if (weight === 0) continue;
    const byColor = COLORS.map((color) => {
      const odds = blank();
      for (const { chance, infected, brokeOut } of futuresOf(view, color, count)) {
        for (const city of new Set([...infected, ...brokeOut])) odds[city].infected += chance;
        for (const city of brokeOut) odds[city].outbreak += chance;
      }
      return odds;
    });
    for (const city of CITIES) {
      for (const kind of ['infected', 'outbreak'] as const) {
        const spared = byColor.reduce((product, odds) => product * (1 - odds[city][kind]), 1);
        cities[city][kind] += weight * (1 - spared);
      }
    }
  }
  for (const odds of Object.values(cities))
    Object.assign(odds, { infected: tidy(odds.infected), outbreak: tidy(odds.outbreak) });
  return { epidemic: tidy((epidemics[1] ?? 0) + (epidemics[2] ?? 0)), cities };
}
