// Small effects that moves and cards share.
import type { Seat } from '../../core/types';
import { isCity, type City } from './board';
import type { Color } from './colors';
import type { Context } from './definitions';
import type { Fact, Facts } from './facts';
import { cubesOnBoard } from './queries';
import type { EndReason } from './state';

export function movePawn(
  { G, enact }: Context,
  seat: Seat,
  { name, to, pawn = seat }: { name: string; to: City; pawn?: Seat },
  { card, shown }: { card?: City; shown?: City } = {},
): void {
  const from = G.players[pawn].city;
  enact({
    type: 'moved',
    seat,
    pawn,
    from,
    to,
    by: name,
    ...(card && { card }),
    ...(shown && { shown }),
  });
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
  cubes: Omit<Facts['treated'], 'seat'>,
  type: 'treated' | 'swept' = 'treated',
): void {
  context.enact({ type, seat, ...cubes } as Fact);
  checkEradication(context, cubes.color);
}

export function shareCard(
  { G, reveal, enact }: Context,
  giver: Seat,
  taker: Seat,
  card: City,
): void {
  if (!G.rules.openHands && !G.players[giver].told.includes(card)) reveal();
  enact({ type: 'shared', seat: giver, other: taker, card });
}

/**
 * Takes the lowest city from the infection deck, for the caller to discard. Any other card met on
 * the way is discarded here.
 */
export function takeBottomCity({ G, reveal, peek, enact }: Context): City | null {
  reveal();
  for (;;) {
    peek?.('bottom', 1);
    const card = G.secret.infectionDeck.pop() ?? null;
    if (card === null || isCity(card)) return card;
    enact({ type: 'bottomCard', card });
  }
}

export const endGame = ({ enact }: Context, reason: EndReason): void =>
  enact({ type: 'ended', won: reason === 'cures', reason });
