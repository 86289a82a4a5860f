import { CHALLENGE_CARD, ROLE } from '../content';
import { CITY, isCity, type City } from './board';
import type { Color } from './colors';
import type { Cubes } from './cubes';
import type { Context } from './definitions';
import type { CubeSource } from './facts';
import { flipsLeft, hooksInForce, sumInForce } from './in-force';
import { endGame } from './pieces';
import { cubesIn, cubeSupply } from './queries';
import { blockerAt } from './roles';
import { CUBES_PER_CITY, FATAL_OUTBREAK } from './vocabulary';

export type InfectionCause = 'infection' | 'epidemic';

/** How many of the `wanted` cubes the supply has, once the roles have given back what they can. */
function cubesAvailable(context: Context, color: Color, wanted: number): number {
  const { G } = context;
  for (const [seat, { role }] of G.players.entries()) {
    const lacking = wanted - cubeSupply(G, color);
    if (lacking <= 0) return wanted;
    ROLE[role].onShortage?.(context, seat, color, lacking);
  }
  return Math.min(wanted, cubeSupply(G, color));
}

/** Places cubes of one color in one city, with any chain of outbreaks. */
export function addCubes(
  context: Context,
  cubes: Cubes,
  cause: InfectionCause | 'challenge',
): void {
  const { G, enact } = context;
  const { color } = cubes;
  /** Cities that break out, in order, each with the city that set it off. */
  const chain = new Map<City, City | undefined>();

  function place(city: City, due: number, source: CubeSource) {
    const blocker = blockerAt(G, city, color);
    if (blocker) return enact({ type: 'blocked', city, color, by: blocker, ...source });

    const fitting = Math.min(due, CUBES_PER_CITY - cubesIn(G, city, color));
    const count = cubesAvailable(context, color, fitting);
    if (count > 0) enact({ type: 'cubes', city, color, count, ...source });
    if (count < fitting) endGame(context, 'cubes');
    else if (fitting < due) chain.set(city, 'from' in source ? source.from : undefined);
  }

  if (!G.result) place(cubes.city, cubes.count, { cause });
  // A Map's iterator also visits the entries that are added on the way.
  for (const [city, from] of chain) {
    const steps = 1 + sumInForce(G, (hooks) => hooks.extraOutbreaks?.(G, color));
    const number = Math.min(G.outbreaks + steps, FATAL_OUTBREAK);
    enact({ type: 'outbreak', city, color, number, ...(from && { from }) });
    if (G.outbreaks >= FATAL_OUTBREAK) return endGame(context, 'outbreaks');
    for (const neighbor of CITY[city].links) {
      if (!chain.has(neighbor)) place(neighbor, 1, { cause: 'outbreak', from: city });
      if (G.result) return;
    }
  }
}

/** Resolves a city's infection card. */
export function infect(context: Context, city: City, cause: InfectionCause): void {
  const { G } = context;
  const { color } = CITY[city];
  if (cause === 'epidemic') return addCubes(context, { city, color, count: CUBES_PER_CITY }, cause);

  const count = 1 + sumInForce(G, (hooks) => hooks.extraCubes?.(G, city));
  addCubes(context, { city, color, count }, cause);
  for (const hooks of hooksInForce(G)) if (!G.result) hooks.onInfect?.(context, city);
}

/** Flips the top infection card, as one of the Infect step's. An empty deck yields none. */
export function flipInfectionCard(context: Context): void {
  const { G, enact } = context;
  const flip = { number: G.infectionsDone + 1, rate: G.infectionsDone + flipsLeft(G) };
  context.peek?.('infection', 1);
  const card = G.secret.infectionDeck.shift();
  G.infectionsDone += 1;
  context.reveal();
  if (!card) return;
  if (isCity(card)) {
    enact({ type: 'infectionCard', city: card, ...flip });
    infect(context, card, 'infection');
  } else {
    enact({ type: 'mutationFlip', card, ...flip });
    CHALLENGE_CARD[card].effect?.(context);
  }
}
