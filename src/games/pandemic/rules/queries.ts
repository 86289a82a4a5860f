import type { Seat } from '../../core/types';
import type { Color } from './colors';
import { CITY, isCity, type City } from './board';
import type { Blocker } from './facts';
import type { Move, TravelMove } from './moves';
import type { EventWindow, Player, Step, View } from './state';
import { CUBES_PER_COLOR, INFECTION_RATES, type EventCard } from './vocabulary';

export const cubesIn = (view: View, city: City, color: Color): number =>
  view.cubes[city]?.[color] ?? 0;

export const cubesOnBoard = (view: Pick<View, 'cubes'>, color: Color): number =>
  Object.values(view.cubes).reduce((sum, cubes) => sum + (cubes[color] ?? 0), 0);

export const cubeSupply = (view: View, color: Color): number =>
  CUBES_PER_COLOR - cubesOnBoard(view, color);

export const infectionRate = (view: View): number =>
  INFECTION_RATES[Math.min(view.epidemics, INFECTION_RATES.length - 1)];

export const playerCardsLeft = (view: View): number =>
  view.playerPiles.reduce((sum, pile) => sum + pile.size, 0);

export const handSize = (player: Player): number => player.hand.length + player.unseen;

export const cityCards = (player: Player, color?: Color): City[] =>
  player.hand.filter(isCity).filter((city) => !color || CITY[city].color === color);

export const cardsToCure = (player: Player): number => (player.role === 'scientist' ? 4 : 5);

/** The city card that it costs to build where the player stands. */
export const stationFare = ({ role, city }: Player): City | undefined =>
  role === 'operations-expert' ? undefined : city;

export const mayMoveOthers = ({ role }: Pick<Player, 'role'>): boolean => role === 'dispatcher';

export const mayStore = ({ role }: Pick<Player, 'role'>): boolean => role === 'contingency-planner';

export const holdsEvent = (player: Player, card: EventCard): boolean =>
  player.stored === card || player.hand.includes(card);

export const isWindow = (step: Step): step is EventWindow =>
  step === 'intensify' || step === 'betweenEpidemics' || step === 'infect';

export const isInEpidemic = ({ progress }: View): boolean =>
  progress === 'intensify' || progress === 'betweenEpidemics';

/** The Quarantine Specialist's city, then its neighbors. */
export function quarantinedCities(view: View): City[] {
  const post = view.players.find(({ role }) => role === 'quarantine-specialist')?.city;
  return post ? [post, ...CITY[post].links] : [];
}

/** What keeps cubes of `color` out of `city`, if anything does. */
export function blockerAt(view: View, city: City, color: Color): Blocker | null {
  if (view.cures[color] === 'eradicated') return 'eradicated';
  for (const { role, city: post } of view.players) {
    if (role === 'quarantine-specialist' && quarantinedCities(view).includes(city)) return role;
    if (role === 'medic' && post === city && view.cures[color]) return role;
  }
  return null;
}

/** The mover's own, unless the move names another. */
export const pawnMovedBy = (seat: Seat, move: Move): Seat =>
  ('pawn' in move ? move.pawn : undefined) ?? seat;

/** The city card that a journey costs. */
export function fareFor(view: View, seat: Seat, move: TravelMove): City | undefined {
  if (move.name === 'directFlight') return move.to;
  if (move.name === 'charterFlight') return view.players[pawnMovedBy(seat, move)].city;
  return move.name === 'operationsFlight' ? move.card : undefined;
}

/** Whose pawn or hand a move touches: the mover's own, if nobody else's. */
export function seatAffectedBy(seat: Seat, move: Move): Seat {
  if (move.name === 'give') return move.to;
  if (move.name === 'take') return move.from;
  return pawnMovedBy(seat, move);
}

/** Who must be asked before a move takes effect. */
export function consentNeededFrom(view: View, seat: Seat, move: Move): Seat | null {
  const owner = seatAffectedBy(seat, move);
  const asks = view.rules.consent === 'ask' && owner !== seat && !view.players[owner].trusting;
  return asks ? owner : null;
}
