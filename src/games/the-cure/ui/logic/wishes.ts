import type { Seat } from '../../../core';
import { COLORS, REGIONS, samplesOf, type TheCure, type View } from '../../rules';

/** What `seat` might ask of `teammate`, the likeliest of each type first. */
export function wishesFor(view: View, seat: Seat, teammate: Seat): TheCure['topics']['wish'][] {
  const here = view.players[seat].region;
  const worst = (region: typeof here) => Math.max(...Object.values(view.regions[region]));
  const held = COLORS.filter((color) => samplesOf(view.players[teammate], color) > 0);
  return [
    ...[here, ...REGIONS.filter((region) => region !== here)].map((region) => ({
      type: 'meet' as const,
      region,
    })),
    ...REGIONS.filter(worst)
      .sort((a, b) => worst(b) - worst(a))
      .map((region) => ({ type: 'treat' as const, region })),
    ...held.flatMap((color) => (['keep', 'give'] as const).map((type) => ({ type, color }))),
  ];
}
