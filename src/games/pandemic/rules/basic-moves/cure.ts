import { z } from 'zod';
import { combinations } from '../../../core/lists';
import { unless } from '../../../core/types';
import { CITY, type City } from '../board';
import { hasCities, type Color } from '../colors';
import { defineAction } from '../definitions';
import { anyColor, citySchema, input, listOf } from '../inputs';
import { checkEradication } from '../pieces';
import { colorsOf, cubesOnBoard, cureCardsOf } from '../queries';
import { whyNoStation, whyNotHeld, type Why } from '../refusals';
import { cardsForCure, cardsSpared } from '../roles';

function whyWrongCards(color: Color, cards: City[], count: number): Why {
  if (!hasCities(color)) return unless(cards.length === count, 'cureAnyCards', { color, count });
  const matching = cards.length === count && cards.every((card) => CITY[card].color === color);
  return unless(matching, 'cureCards', { color, count });
}

export const cure = defineAction({
  name: 'cure',
  inputs: {
    color: anyColor,
    specimens: input('switch', z.boolean().optional(), (view, seat, { color }) =>
      cardsSpared(view, seat, color!) > 0 ? [undefined, true] : [undefined],
    ),
    cards: input('cards', listOf(citySchema), (view, seat, { color, specimens }) =>
      combinations(
        cureCardsOf(view.players[seat], color!),
        cardsForCure(view, seat, color!, specimens),
      ),
    ),
  },
  whyIllegal: (view, seat, { color, specimens, cards }) =>
    unless(colorsOf(view).includes(color), 'noSuchDisease', { color }) ??
    unless(!view.cures[color], 'alreadyCured', { color }) ??
    unless(!specimens || cardsSpared(view, seat, color) > 0, 'tooFewSpecimens', { color }) ??
    whyWrongCards(color, cards, cardsForCure(view, seat, color, specimens)) ??
    whyNoStation(view, view.players[seat].city) ??
    whyNotHeld(view, seat, cards),
  effect(context, seat, { color, specimens, cards }) {
    const { G } = context;
    context.enact({ type: 'cured', seat, color, cards, ...(specimens && { specimens }) });
    checkEradication(context, color);
    if (cubesOnBoard(G, color) > 0) G.justCured = color;
  },
});
