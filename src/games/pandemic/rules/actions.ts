import type { Seat } from '../../core/types';
import { COLORS, type Color } from './colors';
import type { City } from './board';
import { discardFromHand, removeFromHand } from './cards';
import { checkEradication, endGame, setCubes, sweepMedicsCity } from './disease';
import type { Action, MoveNamed, TravelMove } from './moves';
import { cubesIn, fareFor, pawnMovedBy, stationFare } from './queries';
import type { PandemicEffects, State } from './state';

export function travel(G: State, seat: Seat, move: TravelMove, effects: PandemicEffects): void {
  const pawn = pawnMovedBy(seat, move);
  const card = fareFor(G, seat, move);
  const { name: by, to } = move;
  const from = G.players[pawn].city;
  if (card) discardFromHand(G, seat, card);
  if (by === 'operationsFlight') G.usedOperationsFlight = true;
  G.players[pawn].city = to;
  effects.note({ type: 'moved', seat, pawn, from, to, by, ...(card && { card }) });
  if (G.players[pawn].role === 'medic') sweepMedicsCity(G, effects);
}

export function build(
  G: State,
  seat: Seat,
  { city, from, card }: { city: City; from?: City; card?: City },
  effects: PandemicEffects,
): void {
  if (card) discardFromHand(G, seat, card);
  G.stations = [...G.stations.filter((station) => station !== from), city];
  effects.note({ type: 'built', seat, city, ...(from && { from }), ...(card && { card }) });
}

function treat(G: State, seat: Seat, color: Color, effects: PandemicEffects): void {
  const { role, city } = G.players[seat];
  const present = cubesIn(G, city, color);
  const count = role === 'medic' || G.cures[color] ? present : 1;
  setCubes(G, city, color, present - count);
  effects.note({ type: 'treated', seat, city, color, count });
  checkEradication(G, color, effects);
}

function share(G: State, giver: Seat, taker: Seat, card: City, effects: PandemicEffects): void {
  if (!G.rules.openHands) {
    if (!G.players[giver].told.includes(card)) effects.reveal();
    G.players[taker].told.push(card);
  }
  removeFromHand(G.players[giver], card);
  G.players[taker].hand.push(card);
  effects.note({ type: 'shared', seat: giver, other: taker, card });
}

function cure(G: State, seat: Seat, { color, cards }: MoveNamed<'cure'>, effects: PandemicEffects) {
  for (const card of cards) discardFromHand(G, seat, card);
  G.cures[color] = 'cured';
  effects.note({ type: 'cured', seat, color, cards });
  sweepMedicsCity(G, effects);
  checkEradication(G, color, effects);
  if (COLORS.every((each) => G.cures[each])) endGame(G, 'cures', effects);
}

export function takeAction(G: State, seat: Seat, move: Action, effects: PandemicEffects): void {
  const player = G.players[seat];
  G.actionsLeft -= 1;
  switch (move.name) {
    case 'buildStation': {
      const site = { city: player.city, from: move.from, card: stationFare(player) };
      return build(G, seat, site, effects);
    }
    case 'treat':
      return treat(G, seat, move.color, effects);
    case 'give':
      return share(G, seat, move.to, move.card, effects);
    case 'take':
      return share(G, move.from, seat, move.card, effects);
    case 'cure':
      return cure(G, seat, move, effects);
    case 'retrieve':
      G.playerDiscard = G.playerDiscard.filter((card) => card !== move.card);
      player.stored = move.card;
      return effects.note({ type: 'retrieved', seat, card: move.card });
    default:
      return travel(G, seat, move, effects);
  }
}
