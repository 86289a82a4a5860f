import type { Diagnostic } from '../../core/faults';
import {
  CARDS_PER_DRAW,
  CITIES,
  CITY,
  CITY_COLORS,
  isCity,
  numbersOf,
  playerCardsLeft,
  type View,
} from '../rules';
import { OPENING_CUBES } from '../rules/setup';
import { cardsDrawn } from './piles';

export function omissions(start: View): Diagnostic[] {
  const warnings: Diagnostic[] = [];
  if (cardsDrawn(start) % CARDS_PER_DRAW !== 0) {
    warnings.push({ field: 'position.playerDiscard', code: 'oddDraw' });
  }
  const listed = CITIES.length - (start.infectionLayers.at(-1) ?? []).filter(isCity).length;
  const seen = OPENING_CUBES.length + start.epidemics;
  if (listed < seen) {
    const field = `position.${start.epidemics > 0 ? 'infectionLayers' : 'infectionDiscard'}`;
    warnings.push({ field, code: 'infectionsMissing', params: { listed, seen } });
  }
  return warnings;
}

/** Whether some disease has too few cards left, in the deck and the hands, ever to be cured. */
function lacksCardsToCure(view: View): boolean {
  const gone = [...view.removed, ...view.playerDiscard];
  const left = CITIES.filter((city) => !gone.includes(city));
  const needed = Math.min(...view.players.map((player) => numbersOf(player).cardsToCure));
  return CITY_COLORS.some(
    (color) =>
      !view.cures[color] && left.filter((city) => CITY[city].color === color).length < needed,
  );
}

function shortPlayerDeck(view: View): Diagnostic[] {
  const field = 'position.playerDeck';
  const left = playerCardsLeft(view);
  // No rule takes a city card out of the game.
  const unlisted = view.removed.filter(isCity).length;
  if (unlisted > left || (unlisted > 0 && lacksCardsToCure(view))) {
    return [{ field, code: 'shortDeck', params: { left, unlisted } }];
  }
  return left < CARDS_PER_DRAW ? [{ field, code: 'lastTurn', params: { left } }] : [];
}

function shortInfectionDeck(view: View): Diagnostic[] {
  const left = view.infectionLayers.flat().filter(isCity).length;
  const unlisted = CITIES.length - left - view.infectionDiscard.filter(isCity).length;
  if (unlisted <= left) return [];
  return [{ field: 'position.infectionDeck', code: 'shortDeck', params: { left, unlisted } }];
}

export const shortDecks = (view: View): Diagnostic[] =>
  view.result ? [] : [...shortPlayerDeck(view), ...shortInfectionDeck(view)];
