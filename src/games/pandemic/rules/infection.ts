import { CITY, type City } from './board';
import type { Context } from './definitions';
import type { CubeSource } from './facts';
import { endGame } from './pieces';
import { cubesIn, cubeSupply } from './queries';
import { blockerAt } from './roles';
import { CUBES_PER_CITY, FATAL_OUTBREAK } from './vocabulary';

export type InfectionCause = 'infection' | 'epidemic';

const CUBES_DUE: Record<InfectionCause, number> = { infection: 1, epidemic: CUBES_PER_CITY };

/** Resolves one infection card: the cubes for its city, and any chain of outbreaks. */
export function infect(context: Context, origin: City, cause: InfectionCause): void {
  const { G, enact } = context;
  const { color } = CITY[origin];
  /** Cities that break out, in order, each with the city that set it off. */
  const chain = new Map<City, City | undefined>();

  function addCubes(city: City, due: number, source: CubeSource) {
    const blocker = blockerAt(G, city, color);
    if (blocker) return enact({ type: 'blocked', city, color, by: blocker, ...source });

    const fitting = Math.min(due, CUBES_PER_CITY - cubesIn(G, city, color));
    const count = Math.min(fitting, cubeSupply(G, color));
    if (count > 0) enact({ type: 'cubes', city, color, count, ...source });
    if (count < fitting) endGame(context, 'cubes');
    else if (fitting < due) chain.set(city, 'from' in source ? source.from : undefined);
  }

  addCubes(origin, CUBES_DUE[cause], { cause });
  // A Map's iterator also visits the entries that are added on the way.
  for (const [city, from] of chain) {
    enact({ type: 'outbreak', city, color, number: G.outbreaks + 1, ...(from && { from }) });
    if (G.outbreaks >= FATAL_OUTBREAK) return endGame(context, 'outbreaks');
    for (const neighbor of CITY[city].links) {
      if (!chain.has(neighbor)) addCubes(neighbor, 1, { cause: 'outbreak', from: city });
      if (G.result) return;
    }
  }
}
