import type { Seat } from '../../../core';
import { CITIES, cityCards, colorsOf, type City, type View } from '../../rules';
import type { PandemicTopics } from '../../talk';
import { worstCubes } from './orders';

/** What `seat` might ask of a teammate, the likeliest of each type first. */
export function wishesFor(view: View, seat: Seat, teammate: Seat): PandemicTopics['wish'][] {
  const [me, other] = [view.players[seat], view.players[teammate]];
  const worst = (city: City) => worstCubes(view, city);
  const places = new Set([
    me.city,
    ...cityCards(me),
    ...cityCards(other),
    ...view.stations,
    ...CITIES.toSorted(),
  ]);
  return [
    ...[...places].map((city) => ({ type: 'meet' as const, city })),
    ...CITIES.filter((city) => worst(city) > 0)
      .sort((a, b) => worst(b) - worst(a))
      .map((city) => ({ type: 'treat' as const, city })),
    ...colorsOf(view)
      .filter((color) => !view.cures[color])
      .sort((a, b) => cityCards(other, b).length - cityCards(other, a).length)
      .map((color) => ({ type: 'keep' as const, color })),
    ...cityCards(other).map((card) => ({ type: 'give' as const, card })),
  ];
}
