import { unobserved } from '../../../core';
import {
  CITY,
  CUBES_PER_CITY,
  infectionRate,
  isCity,
  type City,
  type Color,
  type Fact,
  type State,
  type View,
} from '../../rules';
import { infect } from '../../rules/disease';
import { withEmptyDecks } from './rehearse';

/** An infection card, or as much of it as matters. Only a city's card has an effect. */
export type Face = City | Color | 'other';

/** One way in which the rest of the turn can go. */
export interface Future {
  chance: number;
  /** The colors of the cards drawn, in order. */
  drawn: (Color | 'other')[];
  /** With a city once for each cube that it got. */
  infected: City[];
  brokeOut: City[];
}

interface World extends Future {
  cubes: View['cubes'];
  layers: Face[][];
  discard: Face[];
  /** With `discard`, it tells apart worlds whose layers differ. */
  fromBottom: string;
}

/** Adds what an infection card does to `world`. `state` is scrap paper for the rules. */
function strike(state: State, world: World, city: City, count: number): void {
  const [infected, brokeOut] = [[...world.infected], new Set(world.brokeOut)];
  // The turn is followed to its end, even past a loss.
  const note = (fact: Fact) => {
    if (fact.type === 'cubes') infected.push(...Array<City>(fact.count).fill(fact.city));
    if (fact.type === 'outbreak') brokeOut.add(fact.city);
    state.outbreaks = 0;
    state.result = null;
  };
  state.cubes = world.cubes = { ...world.cubes };
  infect(state, city, count, 'infection', { ...unobserved(), note });
  world.infected = infected.sort();
  world.brokeOut = [...brokeOut].sort();
}

/** The worlds after one more infection card. Those that end up alike become one. */
function flip(state: State, worlds: World[], end: 'top' | 'bottom'): World[] {
  const merged = new Map<string, World>();
  for (const world of worlds) {
    if (world.layers.length === 0) return worlds;
    const depth = end === 'top' ? 0 : world.layers.length - 1;
    const layer = world.layers[depth];
    for (const face of new Set(layer)) {
      const rest = layer.toSpliced(layer.indexOf(face), 1);
      const next: World = {
        ...world,
        chance: (world.chance * layer.filter((each) => each === face).length) / layer.length,
        drawn: [...world.drawn, isCity(face) ? CITY[face].color : face],
        layers: rest.length > 0 ? world.layers.with(depth, rest) : world.layers.toSpliced(depth, 1),
        discard: [...world.discard, face].sort(),
        fromBottom: end === 'bottom' ? `${world.fromBottom} ${face}` : world.fromBottom,
      };
      if (isCity(face)) strike(state, next, face, end === 'top' ? 1 : CUBES_PER_CITY);
      const key = `${next.drawn}|${next.fromBottom}|${next.discard}|${next.infected}|${next.brokeOut}`;
      next.chance += merged.get(key)?.chance ?? 0;
      merged.set(key, next);
    }
  }
  return [...merged.values()];
}

const intensify = (world: World): World =>
  world.discard.length === 0
    ? world
    : { ...world, layers: [world.discard, ...world.layers], discard: [] };

/** Every way to the end of the turn, if `epidemics` are still to begin. */
export function futuresOf(view: View, epidemics: number, faceOf: (city: City) => Face): Future[] {
  const faces = (cards: City[]) => cards.map(faceOf).sort();
  const state = withEmptyDecks({ ...view, outbreaks: 0 });
  let worlds: World[] = [
    {
      chance: 1,
      drawn: [],
      infected: [],
      brokeOut: [],
      fromBottom: '',
      cubes: view.cubes,
      layers: view.infectionLayers.map(faces),
      discard: faces(view.infectionDiscard),
    },
  ];
  if (view.progress === 'intensify') worlds = worlds.map(intensify);
  for (let count = 0; count < epidemics; count++)
    worlds = flip(state, worlds, 'bottom').map(intensify);
  if (view.quietNight && view.infectionsDone === 0) return worlds;
  const rate = infectionRate({ ...view, epidemics: view.epidemics + epidemics });
  for (let done = view.infectionsDone; done < rate; done++) worlds = flip(state, worlds, 'top');
  return worlds;
}
