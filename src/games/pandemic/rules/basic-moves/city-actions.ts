import { combinations } from '../../../core/lists';
import { unless, type Seat } from '../../../core/types';
import { CITY } from '../board';
import { defineAction } from '../definitions';
import { anyColor, citySchema, input, listOf, stationToMove } from '../inputs';
import { checkEradication, endGame, placeStation, removeCubes } from '../pieces';
import { cityCards, colorsOf, cubesIn } from '../queries';
import {
  whyNoStation,
  whyNoStationToPlace,
  whyNotHeld,
  whyNotPaid,
  whySiteTaken,
} from '../refusals';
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
  whyIllegal(view, seat, { color }) {
    const { city } = view.players[seat];
    return unless(cubesIn(view, city, color) > 0, 'noCubes', { city, color });
  },
  effect(context, seat, { color }) {
    const { G } = context;
    const player = G.players[seat];
    const present = cubesIn(G, player.city, color);
    const count = G.cures[color] ? present : Math.min(present, numbersOf(player).cubesTreated);
    removeCubes(context, seat, { city: player.city, color, count });
  },
});

export const cure = defineAction({
  name: 'cure',
  inputs: {
    color: anyColor,
    cards: input('cards', listOf(citySchema), ({ players }, seat, { color }) =>
      combinations(cityCards(players[seat], color), numbersOf(players[seat]).cardsToCure),
    ),
  },
  whyIllegal(view, seat, { color, cards }) {
    const player = view.players[seat];
    const count = numbersOf(player).cardsToCure;
    const matching = cards.length === count && cards.every((card) => CITY[card].color === color);
    return (
      unless(!view.cures[color], 'alreadyCured', { color }) ??
      unless(matching, 'cureCards', { color, count }) ??
      whyNoStation(view, player.city) ??
      whyNotHeld(view, seat, cards)
    );
  },
  effect(context, seat, { color, cards }) {
    const { G } = context;
    context.enact({ type: 'cured', seat, color, cards });
    checkEradication(context, color);
    if (colorsOf(G).every((each) => G.cures[each])) endGame(context, 'cures');
  },
});
