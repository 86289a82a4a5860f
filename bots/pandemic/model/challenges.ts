import {
  MUTATION_CARDS,
  STRAIN_CARDS,
  unseenMutationCards,
  unseenStrainCards,
  COLORS,
  type View,
} from '../../../src/games/pandemic/rules';
import { ONGOING } from '../../search';
import { botOf } from '../content/bot-of';
import { MUTATION_BOTS, STRAIN_BOTS } from '../content/challenges';
import { BIT, maskOf, numberOf, SUIT } from './cards';
import { bitsOf } from './cubes';
import type { CardSource } from './decks';
import { mutateBottomCity } from './disease';
import { At, Count, NONE, PURPLE, type Position } from './layout';
import { isEradicated } from './position';

// Plays the cards of Virulent Strain and Mutation. A card's number is its index in the rules' list.

const STRAIN = STRAIN_CARDS.map((id) => botOf(STRAIN_BOTS, id));
const MUTATION = MUTATION_CARDS.map((id) => botOf(MUTATION_BOTS, id));

function playStrainCard(position: Position, card: number): void {
  if (STRAIN[card].lasts) position[At.StrainEffects] |= 1 << card;
  STRAIN[card].effect(position, position[At.Strain]);
}

export function readChallenges(view: View, position: Position): void {
  position[At.MutationCards] = maskOf(MUTATION_CARDS, unseenMutationCards(view));
  position[At.StrainCards] = maskOf(STRAIN_CARDS, unseenStrainCards(view));
  position[At.PendingStrainCards] = maskOf<string>(STRAIN_CARDS, view.pendingCards);
  position[At.Strain] = view.strain ? COLORS.indexOf(view.strain) : NONE;
  if (!view.strain) return;
  position[At.CubesInGame + position[At.Strain]] -= view.lostCubes;
  position[At.ExtraFlips] = Number(view.extraFlip);
  for (const id of view.strainEffects) playStrainCard(position, STRAIN_CARDS.indexOf(id));
  for (const { city, color } of view.treatedThisTurn) {
    if (!(position[At.HoldingCubes] & bitsOf(COLORS.indexOf(color)))) continue;
    position[At.FreedCities + SUIT[numberOf(city)]] |= BIT[numberOf(city)];
  }
}

/** A mask of the colors, purple aside, that have the most cubes on the board. */
function mostWidespread(position: Position): number {
  let colors = 0;
  let most = -1;
  for (let color = 0; color < Count.CityColors; color++) {
    const cubes = position[At.CubesOnBoard + color];
    if (cubes > most) colors = 0;
    if (cubes >= most) colors |= 1 << color;
    most = Math.max(most, cubes);
  }
  return colors;
}

/** The part of an epidemic that Virulent Strain adds. */
export function resolveStrainCard(position: Position, source: CardSource): void {
  const pile = position[At.PendingStrainCards] ? At.PendingStrainCards : At.StrainCards;
  if (position[pile] === 0 || position[At.Status] !== ONGOING) return;
  const card = source.strainCard(position[pile]);
  position[pile] &= ~(1 << card);
  if (position[At.Strain] === NONE) position[At.Strain] = source.strain(mostWidespread(position));
  playStrainCard(position, card);
}

export function resolveMutationCard(position: Position, card: number, source: CardSource): void {
  if (!isEradicated(position, PURPLE)) MUTATION[card].effect(position, source);
}

/** One of Mutation's two infection cards has been flipped. */
export function resolveMutationFlip(position: Position, source: CardSource): void {
  if (!isEradicated(position, PURPLE)) mutateBottomCity(position, source, 1);
}
