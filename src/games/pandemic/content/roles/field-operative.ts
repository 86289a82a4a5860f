import { z } from 'zod';
import { unless, type Seat } from '../../../core/types';
import { COLORS, type Color } from '../../rules/colors';
import { takeCubes, type Cubes } from '../../rules/cubes';
import { defineAction, defineRole, type Context } from '../../rules/definitions';
import { anyColor } from '../../rules/inputs';
import { colorsOf, specimensOf } from '../../rules/queries';
import { whyNoCubes } from '../../rules/refusals';
import type { Player } from '../../rules/state';

declare module '../../rules/state' {
  interface CardFields {
    usedCollect: boolean;
  }
}

declare module '../../rules/facts' {
  interface Facts {
    collected: { seat: Seat } & Cubes;
    specimensReturned: { seat: Seat; color: Color; count: number };
  }
}

const SPECIMENS_TO_CURE = 3;
const CARDS_SPARED = 2;

function addSpecimens(player: Player, color: Color, count: number): void {
  player.specimens = { ...player.specimens, [color]: specimensOf(player, color) + count };
  if (player.specimens[color] === 0) delete player.specimens[color];
}

function returnSpecimens({ G, enact }: Context, seat: Seat, color: Color, most = Infinity): void {
  const count = Math.min(most, specimensOf(G.players[seat], color));
  if (count > 0) enact({ type: 'specimensReturned', seat, color, count });
}

const collect = defineAction({
  name: 'collect',
  inputs: { color: anyColor },
  whyIllegal: (view, seat, { color }) =>
    unless(!view.usedCollect, 'powerUsed') ??
    unless(!view.cures[color], 'alreadyCured', { color }) ??
    whyNoCubes(view, view.players[seat].city, color),
  effect({ G, enact }, seat, { color }) {
    G.usedCollect = true;
    enact({ type: 'collected', seat, city: G.players[seat].city, color, count: 1 });
  },
});

export const fieldOperative = defineRole({
  id: 'field-operative',
  moves: [collect],
  cardsSpared: (view, seat, color) =>
    specimensOf(view.players[seat], color) >= SPECIMENS_TO_CURE ? CARDS_SPARED : 0,
  cardsInReach: ({ players, usedCollect }, seat, color) =>
    !usedCollect && specimensOf(players[seat], color) === SPECIMENS_TO_CURE - 1 ? CARDS_SPARED : 0,
  onCure(context, seat) {
    const { G } = context;
    for (const color of colorsOf(G)) if (G.cures[color]) returnSpecimens(context, seat, color);
  },
  onShortage: returnSpecimens,
  onLeave(context, seat) {
    for (const color of colorsOf(context.G)) returnSpecimens(context, seat, color);
  },
  fields: { usedCollect: { initial: false, lastsOneTurn: true, schema: z.boolean() } },
  changes: {
    collected(view, fact) {
      takeCubes(view, fact);
      addSpecimens(view.players[fact.seat], fact.color, fact.count);
    },
    specimensReturned: (view, { seat, color, count }) =>
      addSpecimens(view.players[seat], color, -count),
  },
  *faults({ players, cures }) {
    for (const [seat, player] of players.entries()) {
      const field = `players[${seat}].specimens`;
      for (const color of COLORS.filter((each) => specimensOf(player, each) > 0)) {
        if (player.role !== 'field-operative') yield [field, 'noSpecimens', { role: player.role }];
        if (cures[color]) yield [field, 'alreadyCured', { color }];
      }
    }
  },
});
