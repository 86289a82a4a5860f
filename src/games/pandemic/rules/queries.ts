// Questions about a view that need no role's or event's rules.
import type { Seat } from '../../core/types';
import { CITIES, CITY, isCity, type City } from './board';
import { hasCities, type Color } from './colors';
import { setOf } from './match-set';
import type { Move } from './moves';
import type { EventWindow, Player, Step, View } from './state';
import { EVENTS, INFECTION_RATES, type EventCard } from './vocabulary';

/** The diseases of this match. */
export const colorsOf = ({ rules }: Pick<View, 'rules'>): readonly Color[] => setOf(rules).colors;

export const cubesIn = (view: View, city: City, color: Color): number =>
  view.cubes[city]?.[color] ?? 0;

export const cubesOnBoard = (view: Pick<View, 'cubes'>, color: Color): number =>
  Object.values(view.cubes).reduce((sum, cubes) => sum + (cubes[color] ?? 0), 0);

/** In the map's order. */
export const citiesWith = (view: View, color: Color): City[] =>
  CITIES.filter((city) => cubesIn(view, city, color) > 0);

export const specimensOf = (player: Pick<Player, 'specimens'>, color: Color): number =>
  player.specimens?.[color] ?? 0;

export const cubeSupply = (view: View, color: Color): number =>
  setOf(view.rules).cubes[color] -
  cubesOnBoard(view, color) -
  view.players.reduce((sum, player) => sum + specimensOf(player, color), 0) -
  (color === view.strain ? view.lostCubes : 0);

export const needsStationMoved = (view: View): boolean =>
  view.stations.length >= setOf(view.rules).stations;

/** What the track shows, whatever cards are in force. */
export const rateAfter = (epidemics: number): number =>
  INFECTION_RATES[Math.min(epidemics, INFECTION_RATES.length - 1)];

export const playerCardsLeft = (view: View): number =>
  view.playerPiles.reduce((sum, pile) => sum + pile.size, 0);

export const handSize = (player: Player): number => player.hand.length + player.unseen;

export const cityCards = (player: Player, color?: Color): City[] =>
  player.hand.filter(isCity).filter((city) => !color || CITY[city].color === color);

/** The cards of a hand that count towards a cure. Any city's do, for a disease that has none. */
export const cureCardsOf = (player: Player, color: Color): City[] =>
  cityCards(player, hasCities(color) ? color : undefined);

/** A disease with no cities of its own needs, among its cure's cards, a city that has it. */
export const includesCureCity = (view: View, cards: City[], color: Color): boolean =>
  hasCities(color) || cards.some((city) => cubesIn(view, city, color) > 0);

export const holdsEvent = (player: Player, card: EventCard): boolean =>
  player.stored === card || player.hand.includes(card);

export const eventsHeld = (player: Player): EventCard[] =>
  EVENTS.filter((card) => holdsEvent(player, card));

export const hasLent = (player: Player, card: EventCard): boolean =>
  player.lent?.includes(card) ?? false;

/** The events of others that `seat` may play, because it is on turn. */
export const borrowedEvents = (view: View, seat: Seat): { card: EventCard; holder: Seat }[] =>
  view.players.flatMap(({ lent = [] }, holder) =>
    seat === view.current && holder !== seat ? lent.map((card) => ({ card, holder })) : [],
  );

export const isWindow = (step: Step): step is EventWindow =>
  step === 'intensify' || step === 'betweenEpidemics' || step === 'infect' || step === 'afterCure';

export const isInEpidemic = ({ progress }: View): boolean =>
  progress === 'intensify' || progress === 'betweenEpidemics';

/** The card that a move takes from a teammate's hand, if it takes one. */
export const cardAskedFor = (move: Move): City | undefined =>
  'from' in move && 'card' in move ? move.card : undefined;

/** Whether `seat` must ask `owner` before touching their pawn or hand. */
export const mustAsk = (view: View, seat: Seat, owner: Seat): boolean =>
  view.rules.consent === 'ask' && owner !== seat && !view.players[owner].trusting;
