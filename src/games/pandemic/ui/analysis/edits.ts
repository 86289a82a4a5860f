// The changes that the editor makes to a setup. None can put a card in two places.
import { klona } from 'klona/json';
import type { TableChoices } from '../../../../ui';
import { resizedTeam } from '../../../../ui/setup/team';
import type { Seat } from '../../../core';
import type { PandemicSetup } from '../../analysis/setup';
import {
  CARD_FIELDS,
  CHALLENGE_CARD,
  CITIES,
  COLORS,
  CUBES_PER_CITY,
  EVENT,
  EVENTS,
  HOME,
  isCity,
  isEvent,
  isStrainCard,
  numbersOf,
  ROLE,
  ROLES,
  setOf,
  type Card,
  type CardFields,
  type City,
  type Color,
  type DeckCard,
  type EventCard,
  type InfectionCard,
  type MutationCard,
  type Role,
  type StrainCard,
} from '../../rules';
import { withoutUnusedExpansions } from '../../rules/options';

/** A setup has been through its schema, which gives the cards' fields their defaults. */
export type Setup = PandemicSetup & { position: Pick<CardFields, 'strainEffects' | 'lostCubes'> };
type Position = Setup['position'];

export type PlayerPlace =
  { pile: 'hand' | 'stored'; seat: Seat } | { pile: 'playerDiscard' | 'removed'; seat?: undefined };
/** A number is a layer of the deck, from the top. */
export type InfectionPlace = 'infectionDiscard' | 'infectionRemoved' | number;

export const keepsSpecimens = (role: Role): boolean =>
  ROLE[role].moves.some(({ name }) => name === 'collect');

/** One more cube, and after the last none. */
export function addCube({ cubes, cures }: Position, city: City, color: Color): void {
  const here = (cubes[city] ??= {});
  here[color] = ((here[color] ?? 0) + 1) % (CUBES_PER_CITY + 1);
  if (here[color] === 0) delete here[color];
  if (Object.keys(here).length === 0) delete cubes[city];
  // Whether a cured disease is eradicated follows from its cubes.
  if (cures[color]) cures[color] = 'cured';
}

export function playerPlaceOf(position: Position, card: DeckCard): PlayerPlace | null {
  for (const [seat, { hand, stored }] of position.players.entries()) {
    if (hand.includes(card as Card)) return { pile: 'hand', seat };
    if (stored === card) return { pile: 'stored', seat };
  }
  if (position.playerDiscard.includes(card)) return { pile: 'playerDiscard' };
  return position.removed.includes(card) ? { pile: 'removed' } : null;
}

export const isAt = (position: Position, card: DeckCard, { pile, seat }: PlayerPlace): boolean => {
  const place = playerPlaceOf(position, card);
  return place?.pile === pile && place.seat === seat;
};

const without = <Item>(items: Item[], item: unknown) => items.filter((each) => each !== item);

function returnToPlayerDeck(position: Position, card: DeckCard) {
  for (const player of position.players) {
    player.hand = without(player.hand, card);
    if (player.stored === card) player.stored = null;
  }
  position.playerDiscard = without(position.playerDiscard, card);
  position.removed = without(position.removed, card);
  position.strainEffects = without(position.strainEffects, card);
}

/** Moves a card to `place`, or back into the deck if it is there already. */
export function togglePlayerCard(position: Position, card: Card, place: PlayerPlace): void {
  const wasThere = isAt(position, card, place);
  returnToPlayerDeck(position, card);
  if (wasThere) return;
  if (place.seat === undefined) position[place.pile].push(card);
  else if (place.pile === 'hand') position.players[place.seat].hand.push(card);
  else if (isEvent(card)) position.players[place.seat].stored = card;
}

export const isDrawn = (position: Position, card: StrainCard | MutationCard): boolean =>
  playerPlaceOf(position, card) !== null || position.strainEffects.includes(card as StrainCard);

export function toggleDrawn(position: Position, card: StrainCard | MutationCard): void {
  if (isDrawn(position, card)) returnToPlayerDeck(position, card);
  else if (isStrainCard(card) && CHALLENGE_CARD[card].isInForce) position.strainEffects.push(card);
  else position.removed.push(card);
}

export function infectionPlaceOf(position: Position, card: InfectionCard): InfectionPlace | null {
  if (position.infectionDiscard.includes(card)) return 'infectionDiscard';
  if (position.infectionRemoved.includes(card as City)) return 'infectionRemoved';
  const layer = position.infectionLayers.findIndex((cards) => cards.includes(card));
  return layer === -1 ? null : layer;
}

/** As `togglePlayerCard`. The layer after the last is a new one, and an emptied one goes. */
export function toggleInfectionCard(
  position: Position,
  card: InfectionCard,
  place: InfectionPlace | null,
): void {
  const isMoved = place !== null && infectionPlaceOf(position, card) !== place;
  const layers = position.infectionLayers.map((cards) => without(cards, card));
  position.infectionDiscard = without(position.infectionDiscard, card);
  position.infectionRemoved = without(position.infectionRemoved, card);
  if (isMoved && typeof place === 'number') (layers[place] ??= []).push(card);
  if (isMoved && place === 'infectionDiscard') position.infectionDiscard.push(card);
  if (isMoved && place === 'infectionRemoved' && isCity(card)) position.infectionRemoved.push(card);
  position.infectionLayers = layers.filter((cards) => cards.length > 0);
}

/** A card's own fields that a position holds, each with its value when the card is not in play. */
export const fieldsOf = (card: Role | EventCard): [key: string, initial: unknown][] =>
  Object.entries((isEvent(card) ? EVENT[card] : ROLE[card]).fields ?? {}).flatMap(
    ([key, { initial }]) => (key in CARD_FIELDS.schemas ? [[key, initial]] : []),
  );

const reset = (position: Position, card: Role | EventCard) =>
  Object.assign(position, klona(Object.fromEntries(fieldsOf(card))));

/** What the last player had used or had left is not the next one's. */
export function passTurn(position: Position, seat: Seat): void {
  position.current = seat;
  delete position.actionsLeft;
  for (const role of ROLES) reset(position, role);
}

/** Takes from each player what their role cannot hold. */
function fitRoles(position: Position) {
  for (const player of position.players) {
    if (numbersOf(player).storedEvents === 0) player.stored = null;
    if (!keepsSpecimens(player.role)) delete player.specimens;
  }
}

export function withTable(setup: Setup, choices: TableChoices): Setup {
  const { players: size, ...options } = choices;
  const rules = withoutUnusedExpansions(options as unknown as PandemicSetup['rules']);
  const [before, set] = [setOf(setup.rules), setOf(rules)];
  const position = klona(setup.position);
  const lost = <Item>(of: (each: typeof set) => readonly Item[]) =>
    of(before).filter((item) => !of(set).includes(item));

  position.players = resizedTeam(position.players, size, set.roles, (role) => ({
    role,
    city: HOME,
    hand: [],
    stored: null,
  }));
  fitRoles(position);
  if (position.current >= size) passTurn(position, 0);
  if (before !== set) delete position.actionsLeft;
  for (const role of lost((each) => each.roles)) reset(position, role);
  // An event in force may name a seat that has gone.
  const ended = size < setup.position.players.length ? EVENTS : lost((each) => each.events);
  for (const event of ended) reset(position, event);

  for (const card of lost((each) => [...each.events, ...each.strainCards, ...each.mutationCards]))
    returnToPlayerDeck(position, card);
  for (const card of lost((each) => each.mutationFlips)) toggleInfectionCard(position, card, null);
  // A deal leaves these in the discard pile.
  if (before.mutationFlips.length === 0) position.infectionDiscard.push(...set.mutationFlips);
  if (!rules.strain) Object.assign(position, { strain: null, lostCubes: 0 });
  for (const color of COLORS.filter((each) => !set.colors.includes(each))) {
    delete position.cures[color];
    for (const city of CITIES) delete position.cubes[city]?.[color];
    for (const player of position.players) delete player.specimens?.[color];
  }
  return { ...setup, rules, position };
}
