import { silentEffects } from '../../../core';
import {
  CITY,
  createContext,
  infect,
  infectionStepsAhead,
  isCity,
  withEmptyDecks,
  type City,
  type Color,
  type Fact,
  type InfectionCard,
  type InfectionCause,
  type State,
  type View,
} from '../../rules';

/** An infection card, or as much of it as matters. Only a city's card has an effect. */
export type Face = City | Color | 'other';

/** One way in which the rest of the turn can go. */
export interface Future {
  chance: number;
  /** The colors of the cards drawn, in order. */
  drawn: (Color | 'other')[];
  /** Names a city once for each cube that it got. */
  infected: City[];
  brokeOut: City[];
}

interface World extends Future {
  cubes: View['cubes'];
  layers: Face[][];
  discard: Face[];
  /** The cards drawn from the bottom. With `discard`, they tell apart worlds whose layers differ. */
  fromBottom: string;
}

/** Adds what an infection card does to `world`. The rules overwrite `state`. */
function infectWorld(state: State, world: World, city: City, cause: InfectionCause): void {
  const [infected, brokeOut] = [[...world.infected], new Set(world.brokeOut)];
  // The turn is followed to its end, even past a loss.
  const note = (fact: Fact) => {
    if (fact.type === 'cubes') infected.push(...Array<City>(fact.count).fill(fact.city));
    if (fact.type === 'outbreak') brokeOut.add(fact.city);
    state.outbreaks = 0;
    state.result = null;
  };
  state.cubes = world.cubes = { ...world.cubes };
  infect(createContext(state, { ...silentEffects(), note }), city, cause);
  world.infected = infected.sort();
  world.brokeOut = [...brokeOut].sort();
}

/** The worlds after one more infection card. Those that end up alike become one. */
function flip(state: State, worlds: World[], cause: InfectionCause): World[] {
  const merged = new Map<string, World>();
  for (const world of worlds) {
    if (world.layers.length === 0) return worlds;
    const depth = cause === 'infection' ? 0 : world.layers.length - 1;
    const layer = world.layers[depth];
    for (const face of new Set(layer)) {
      const rest = layer.toSpliced(layer.indexOf(face), 1);
      const next: World = {
        ...world,
        chance: (world.chance * layer.filter((each) => each === face).length) / layer.length,
        drawn: [...world.drawn, isCity(face) ? CITY[face].color : face],
        layers: rest.length > 0 ? world.layers.with(depth, rest) : world.layers.toSpliced(depth, 1),
        discard: [...world.discard, face].sort(),
        fromBottom: cause === 'epidemic' ? `${world.fromBottom} ${face}` : world.fromBottom,
      };
      if (isCity(face)) infectWorld(state, next, face, cause);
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
  const faces = (cards: InfectionCard[]) => cards.filter(isCity).map(faceOf).sort();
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
  for (const step of infectionStepsAhead(view, epidemics)) {
    worlds = step === 'intensify' ? worlds.map(intensify) : flip(state, worlds, step);
  }
  return worlds;
}
