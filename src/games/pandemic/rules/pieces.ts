// Small effects that moves and cards share.
import type { Seat } from '../../core/types';
import type { City } from './board';
import type { Color } from './colors';
import type { Context } from './definitions';
import type { Fact } from './facts';
import { cubesOnBoard } from './queries';
import type { EndReason } from './state';

export function movePawn(
  { G, enact }: Context,
  seat: Seat,
  { name, to, pawn = seat }: { name: string; to: City; pawn?: Seat },
  card?: City,
): void {
  const from = G.players[pawn].city;
  enact({ type: 'moved', seat, pawn, from, to, by: name, ...(card && { card }) });
}

export function placeStation(
  { enact }: Context,
  seat: Seat,
  { city, from, card }: { city: City; from?: City; card?: City },
): void {
  enact({ type: 'built', seat, city, ...(from && { from }), ...(card && { card }) });
}

export function checkEradication({ G, enact }: Context, color: Color): void {
  if (G.cures[color] === 'cured' && cubesOnBoard(G, color) === 0) {
    enact({ type: 'eradicated', color });
  }
}

export function removeCubes(
  context: Context,
  seat: Seat,
  cubes: { city: City; color: Color; count: number },
  type: 'treated' | 'swept' = 'treated',
): void {
  context.enact({ type, seat, ...cubes } as Fact);
  checkEradication(context, cubes.color);
}

export const endGame = ({ enact }: Context, reason: EndReason): void =>
  enact({ type: 'ended', won: reason === 'cures', reason });
