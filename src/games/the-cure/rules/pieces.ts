// The ways in which moves and cards shift pawns, infection dice and samples.
import type { Seat } from '../../core/types';
import type { Color } from './colors';
import type { Context } from './definitions';
import type { Cause } from './facts';
import { countOf } from './queries';
import type { Place } from './state';
import { INFECTION_FACES, type Region } from './vocabulary';

export function movePawn({ G, enact }: Context, cause: Cause, pawn: Seat, to: Region): void {
  enact({ type: 'moved', ...cause, pawn, from: G.players[pawn].region, to });
}

export function shift(
  { enact }: Context,
  cause: Cause,
  { color, count = 1, from, to }: { color: Color; count?: number; from: Place; to: Place },
): void {
  if (count > 0) enact({ type: 'shifted', ...cause, color, count, from, to });
}

/** Returns dice from the Center to the bag, one for each entry of `colors`. */
export function clearCenter(context: Context, cause: Cause, colors: Color[]): void {
  for (const color of new Set(colors)) {
    shift(context, cause, { color, count: countOf(colors, color), from: 'center', to: 'bag' });
  }
}

export const rollInfectionDie = ({ chance }: Context, color: Color) =>
  chance.pick(color, INFECTION_FACES[color]);
