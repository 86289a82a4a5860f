import type { Seat } from '../../../core/types';
import { defineAction } from '../definitions';
import { anyColor, stationToMove } from '../inputs';
import { placeStation, removeCubes } from '../pieces';
import { cubesIn } from '../queries';
import { whyNoCubes, whyNoStationToPlace, whyNotPaid, whySiteTaken } from '../refusals';
import { numbersOf } from '../roles';
import type { View } from '../state';

function stationFare(view: View, seat: Seat) {
  const player = view.players[seat];
  return numbersOf(player).cardsToBuild > 0 ? player.city : undefined;
}

export const buildStation = defineAction({
  name: 'buildStation',
  inputs: { from: stationToMove },
  whyIllegal: (view, seat, { from }) =>
    whySiteTaken(view, view.players[seat].city) ??
    whyNotPaid(view, seat, stationFare(view, seat)) ??
    whyNoStationToPlace(view, from),
  effect(context, seat, { from }) {
    const { city } = context.G.players[seat];
    placeStation(context, seat, { city, from, card: stationFare(context.G, seat) });
  },
});

export const treat = defineAction({
  name: 'treat',
  inputs: { color: anyColor },
  whyIllegal: (view, seat, { color }) => whyNoCubes(view, view.players[seat].city, color),
  effect(context, seat, { color }) {
    const { G } = context;
    const player = G.players[seat];
    const present = cubesIn(G, player.city, color);
    const count = G.cures[color] ? present : Math.min(present, numbersOf(player).cubesTreated);
    removeCubes(context, seat, { city: player.city, color, count });
  },
});
