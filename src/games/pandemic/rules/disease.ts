import { COLORS, type Color } from './colors';
import { CITY, type City } from './board';
import type { CubeSource } from './facts';
import { blockerAt, cubesIn, cubesOnBoard, cubeSupply } from './queries';
import type { EndReason, PandemicEffects, State, View } from './state';
import { CUBES_PER_CITY, FATAL_OUTBREAK } from './vocabulary';

export function endGame(G: State, reason: EndReason, effects: PandemicEffects): void {
  G.result = { won: reason === 'cures', reason };
  effects.note({ type: 'ended', ...G.result });
}

export function setCubes(G: Pick<View, 'cubes'>, city: City, color: Color, count: number): void {
  const cubes = { ...G.cubes[city], [color]: count };
  if (count === 0) delete cubes[color];
  if (Object.keys(cubes).length > 0) G.cubes[city] = cubes;
  else delete G.cubes[city];
}

export function checkEradication(G: State, color: Color, effects: PandemicEffects): void {
  if (G.cures[color] !== 'cured' || cubesOnBoard(G, color) > 0) return;
  G.cures[color] = 'eradicated';
  effects.note({ type: 'eradicated', color });
}

/** Cubes of cured colors vanish from the Medic's city. */
export function sweepMedicsCity(G: State, effects: PandemicEffects): void {
  const seat = G.players.findIndex((player) => player.role === 'medic');
  if (seat === -1) return;
  const { city } = G.players[seat];
  for (const color of COLORS) {
    const count = cubesIn(G, city, color);
    if (count === 0 || !G.cures[color]) continue;
    setCubes(G, city, color, 0);
    effects.note({ type: 'swept', seat, city, color, count });
    checkEradication(G, color, effects);
  }
}

/** Resolves one infection card: `count` cubes for its city, and any chain of outbreaks. */
export function infect(
  G: State,
  origin: City,
  count: number,
  cause: 'infection' | 'epidemic',
  effects: PandemicEffects,
): void {
  const { color } = CITY[origin];
  /** Cities that break out, in order, each with the city that set it off. */
  const chain = new Map<City, City | undefined>();

  function addCubes(city: City, due: number, source: CubeSource) {
    const blocker = blockerAt(G, city, color);
    if (blocker) return effects.note({ type: 'blocked', city, color, by: blocker, ...source });

    const present = cubesIn(G, city, color);
    const fitting = Math.min(due, CUBES_PER_CITY - present);
    const placed = Math.min(fitting, cubeSupply(G, color));
    if (placed > 0) {
      setCubes(G, city, color, present + placed);
      effects.note({ type: 'cubes', city, color, count: placed, ...source });
    }
    if (placed < fitting) endGame(G, 'cubes', effects);
    else if (fitting < due) chain.set(city, 'from' in source ? source.from : undefined);
  }

  addCubes(origin, count, { cause });
  // A Map's iterator also visits the entries that are added on the way.
  for (const [city, from] of chain) {
    G.outbreaks += 1;
    effects.note({ type: 'outbreak', city, color, number: G.outbreaks, ...(from && { from }) });
    if (G.outbreaks >= FATAL_OUTBREAK) return endGame(G, 'outbreaks', effects);
    for (const neighbor of CITY[city].links) {
      if (!chain.has(neighbor)) addCubes(neighbor, 1, { cause: 'outbreak', from: city });
      if (G.result) return;
    }
  }
}
