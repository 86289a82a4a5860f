import type { Diagnostic } from '../../core/faults';
import { CARDS_PER_DRAW, CITIES, isCity, playerCardsLeft, type View } from '../rules';
import { OPENING_CUBES } from '../rules/setup';
import { cardsDrawn } from './piles';
import { MOST_INFECTIONS_REMOVED } from './setup';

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

/** Play can take only `removable` of a deck's cities out of the game, so more were forgotten. */
function unlistedIn(deck: string, left: number, unlisted: number, removable = 0): Diagnostic[] {
  if (unlisted <= removable) return [];
  const code = unlisted > left ? 'shortDeck' : 'unlistedCards';
  return [{ field: `position.${deck}`, code, params: { left, unlisted } }];
}

export function unlistedCards(start: View): Diagnostic[] {
  const infections = start.infectionLayers.flat().filter(isCity).length;
  const unlisted = CITIES.length - infections - start.infectionDiscard.filter(isCity).length;
  return [
    ...unlistedIn('playerDeck', playerCardsLeft(start), start.removed.filter(isCity).length),
    ...unlistedIn('infectionDeck', infections, unlisted, MOST_INFECTIONS_REMOVED),
  ];
}

export function shortDecks(view: View): Diagnostic[] {
  const left = playerCardsLeft(view);
  if (view.result || left >= CARDS_PER_DRAW) return [];
  return [{ field: 'position.playerDeck', code: 'lastTurn', params: { left } }];
}
