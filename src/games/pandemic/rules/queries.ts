// Questions about a view that need no role's or event's rules.
import type { Seat } from '../../core/types';
import { CITY, isCity, type City } from './board';
import type { Color } from './colors';
import type { EventWindow, Player, Step, View } from './state';
import { INFECTION_RATES, setOf, type EventCard } from './vocabulary';

/** The diseases of this match. */
export const colorsOf = ({ rules }: Pick<View, 'rules'>): readonly Color[] => setOf(rules).colors;

export const cubesIn = (view: View, city: City, color: Color): number =>
  view.cubes[city]?.[color] ?? 0;

export const cubesOnBoard = (view: Pick<View, 'cubes'>, color: Color): number =>
  Object.values(view.cubes).reduce((sum, cubes) => sum + (cubes[color] ?? 0), 0);

export const cubeSupply = (view: View, color: Color): number =>
  setOf(view.rules).cubes[color] - cubesOnBoard(view, color);

export const needsStationMoved = (view: View): boolean =>
  view.stations.length >= setOf(view.rules).stations;

export const infectionRate = (view: Pick<View, 'epidemics'>): number =>
  INFECTION_RATES[Math.min(view.epidemics, INFECTION_RATES.length - 1)];

export const playerCardsLeft = (view: View): number =>
  view.playerPiles.reduce((sum, pile) => sum + pile.size, 0);

export const handSize = (player: Player): number => player.hand.length + player.unseen;

export const cityCards = (player: Player, color?: Color): City[] =>
  player.hand.filter(isCity).filter((city) => !color || CITY[city].color === color);

export const holdsEvent = (player: Player, card: EventCard): boolean =>
  player.stored === card || player.hand.includes(card);

export const isWindow = (step: Step): step is EventWindow =>
  step === 'intensify' || step === 'betweenEpidemics' || step === 'infect';

export const isInEpidemic = ({ progress }: View): boolean =>
  progress === 'intensify' || progress === 'betweenEpidemics';

/** Whether `seat` must ask `owner` before touching their pawn or hand. */
export const mustAsk = (view: View, seat: Seat, owner: Seat): boolean =>
  view.rules.consent === 'ask' && owner !== seat && !view.players[owner].trusting;
